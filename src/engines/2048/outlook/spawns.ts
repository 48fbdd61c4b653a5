// Every spawn that may follow a tilt, with its chance and what the engine makes of it.
import { CHANCE_OF_FOUR } from '../../../games/2048/spawn.js';
import type { Expert } from '../experts/expert.js';
import { emptyIndices, type Ranks } from '../rank-board.js';
import { bestWay, NEVER_STOP } from '../search/search.js';

export interface Spawn {
  readonly cell: number;
  readonly rank: number;
  readonly chance: number;
  /** The best tilt after it, or -1 if it ends the game. */
  readonly way: number;
  readonly value: number;
}

/** All are searched in one reading of the board, so that they can be compared. */
export function spawnsOn(expert: Expert, tilted: Ranks, depth: number): Spawn[] {
  const ranks = expert.read(tilted);
  const cells = emptyIndices(tilted);
  return cells.flatMap((cell) =>
    [1 - CHANCE_OF_FOUR, CHANCE_OF_FOUR].map((share, index) => {
      const rank = index + 1;
      const values = ranks && expert.search(ranks.with(cell, rank), depth, NEVER_STOP);
      const value = Math.max(expert.lost, ...(values ?? []));
      return {
        cell,
        rank,
        chance: share / cells.length,
        way: values ? bestWay(values) : -1,
        value,
      };
    }),
  );
}

export function meanValue(spawns: readonly Spawn[]): number {
  return spawns.reduce((sum, { chance, value }) => sum + chance * value, 0);
}
