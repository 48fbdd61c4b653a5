// The public library `tiltsow/mancala`. Whatever is exported here is kept for good.
export type { Result } from '../core/result.js';
export type { Position, Side } from '../games/mancala/rules/position.js';
export { DEFAULT_RULES, type Rules } from '../games/mancala/rules/rules.js';
export type { MancalaEvent } from '../games/mancala/rules/sow.js';
export * from './mancala/rules.js';
export * from './mancala/engine.js';
export * from './mancala/records.js';
