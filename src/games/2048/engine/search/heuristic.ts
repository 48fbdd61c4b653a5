// A hand-made estimate of a board's prospects, for where there is no network.
import { rankBoardSize, TILE_OF_RANK, type Ranks } from '../rank-board.js';

const SURVIVAL = 32;
/** The cost of a line that both rises and falls, which traps small tiles between large ones. */
const DISORDER = 2;
const ROUGHNESS = 2;
const ROOM = 4;

/** How promising a board is just after a tilt. It grows with the tiles, roughly as points do. */
export function prospects(ranks: Ranks): number {
  const size = rankBoardSize(ranks);
  let total = 0;
  for (let cell = 0; cell < ranks.length; cell++) {
    total += ranks[cell] === 0 ? ROOM : SURVIVAL * TILE_OF_RANK[ranks[cell]!]!;
  }
  for (let line = 0; line < size; line++) {
    total -= lineCost(ranks, line * size, 1, size) + lineCost(ranks, line, size, size);
  }
  return total;
}

function lineCost(ranks: Ranks, first: number, step: number, size: number): number {
  const start = TILE_OF_RANK[ranks[first]!]!;
  let previous = start;
  let travel = 0;
  for (let i = 1; i < size; i++) {
    const tile = TILE_OF_RANK[ranks[first + i * step]!]!;
    travel += Math.abs(tile - previous);
    previous = tile;
  }
  const backtracking = travel - Math.abs(previous - start);
  return ROUGHNESS * travel + DISORDER * backtracking;
}
