// The public library `tiltsow/2048`. Whatever is exported here is kept for good.
export {
  randomFrom,
  seededRandom,
  type Draw,
  type RandomSource,
  type Seed,
} from '../core/random.js';
export type { Result } from '../core/result.js';
export type { Event2048 } from '../games/2048/game.js';
export { isGameOver, type Cell, type Grid } from '../games/2048/grid.js';
export { DIRECTIONS, tilt, type Direction } from '../games/2048/tilt.js';
export { newGame, type Game2048, type GameOptions } from './2048-game.js';
export * from './2048-course.js';
export * from './2048-engine.js';
