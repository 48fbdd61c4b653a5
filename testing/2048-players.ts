// Players of 2048, and their games, for tests, tools and benchmarks.
import { createDice, type Dice } from '../src/core/random.js';
import type { Advisor } from '../src/games/2048/engine/advisor.js';
import { unwrap } from '../src/core/result.js';
import { advance } from '../src/core/timeline.js';
import type { Timeline2048 } from '../src/games/2048/rules/game.js';
import type { Grid } from '../src/games/2048/rules/grid.js';
import { record2048, replay2048 } from '../src/games/2048/rules/record.js';
import { legalTilts, tilt, type Direction } from '../src/games/2048/rules/tilt.js';

/** Picks a tilt that moves. */
export type Player2048 = (grid: Grid) => Direction;

/** The first of left, down, right and up that moves. */
export const cornerPlayer: Player2048 = (grid) =>
  (['left', 'down', 'right', 'up'] as const).find((direction) => tilt(grid, direction).moved)!;

function anyTilt(grid: Grid, dice: Dice): Direction {
  const legal = legalTilts(grid);
  return legal[dice.int(legal.length)]!;
}

export function randomPlayer(seed: string): Player2048 {
  const dice = createDice(seed);
  return (grid) => anyTilt(grid, dice);
}

/** The engine at depth 1, but for a random tilt with the given chance. */
export function slippingPlayer(advisor: Advisor, chance: number, seed: string): Player2048 {
  const dice = createDice(seed);
  return (grid) =>
    dice.double() < chance ? anyTilt(grid, dice) : advisor.advise(grid, { depth: 1 }).best!;
}

/** A game played until it is over or has `moves` moves. */
export function play2048(
  size: number,
  seed: string,
  moves: number,
  player: Player2048,
): Timeline2048 {
  let timeline = unwrap(replay2048(record2048(size, seed)));
  while (timeline.moves.length < moves && !timeline.game.isOver(timeline.state))
    timeline = unwrap(advance(timeline, player(timeline.state.grid)));
  return timeline;
}
