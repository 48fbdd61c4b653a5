// The public library `tiltsow/mancala`. Whatever is exported here is kept for good.
export type { Result } from '../core/result.js';
export { formatPosition, parsePosition } from '../games/mancala/notation.js';
export { legalPits, type Position, type Side } from '../games/mancala/position.js';
export { DEFAULT_RULES, startPosition, type Rules } from '../games/mancala/rules.js';
export { sow, type MancalaEvent } from '../games/mancala/sow.js';
export * from './mancala-engine.js';
