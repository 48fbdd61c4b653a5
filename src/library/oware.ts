// The public library `tiltsow/oware`. Whatever is exported here is kept for good.
export type { Result } from '../core/result.js';
export type { OwareEvent } from '../games/oware/rules/sow.js';
export type { Position, Side } from '../games/sowing/board.js';
export * from './oware/rules.js';
export * from './oware/engine.js';
export * from './oware/records.js';
