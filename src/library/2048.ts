// The public library `tiltsow/2048`. Whatever is exported here is kept for good.

export { seededRandom, type Draw, type RandomSource, type Seed } from '../core/random.js';
export type { Result } from '../core/result.js';
export { Board, BoardSpot } from '../lab/board.js';
export type { Event2048 } from '../games/2048/rules/game.js';
export type { Cell, Grid } from '../games/2048/rules/grid.js';
export { DIRECTIONS, type Direction } from '../games/2048/rules/tilt.js';
export * from './2048/game.js';
export * from './2048/engine.js';
export * from './2048/records.js';
