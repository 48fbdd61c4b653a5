// One number for a 3×3 board and its seven reflections.
//
//   A line of three ranks is a number in base 11, and a board is its three rows in base 11³.
import type { Ranks } from '../rank-board.js';

/** 1024, the largest tile that a 3×3 game can make. */
export const MAX_SMALL_RANK = 10;
/** Boards are read below this sum of tiles, from which no search can make a 2048. */
export const SMALL_SUM_LIMIT = 1920;
export const BASE = MAX_SMALL_RANK + 1;
export const LINES = BASE ** 3;

export const packLine = (a: number, b: number, c: number): number => (a * BASE + b) * BASE + c;

export const rowOf = (ranks: Ranks, row: number): number =>
  packLine(ranks[3 * row]!, ranks[3 * row + 1]!, ranks[3 * row + 2]!);

export function lineTable(entry: (a: number, b: number, c: number) => number): Int32Array {
  return Int32Array.from({ length: LINES }, (_, line) =>
    entry(Math.floor(line / BASE ** 2), Math.floor(line / BASE) % BASE, line % BASE),
  );
}

const MIRRORED = lineTable((a, b, c) => packLine(c, b, a));
const AS_COLUMN = lineTable((a, b, c) => (a * LINES + b) * LINES + c);

export const fromColumns = (a: number, b: number, c: number): number =>
  packLine(AS_COLUMN[a]!, AS_COLUMN[b]!, AS_COLUMN[c]!);

function leastOfFour(a: number, b: number, c: number): number {
  const fromRows = (Math.min(a, c) * LINES + b) * LINES + Math.max(a, c);
  return Math.min(fromRows, fromColumns(a, b, c), fromColumns(c, b, a));
}

/** The key of the board with these rows. It fits 31 bits on any board of a real game. */
export function boardKeyOf(a: number, b: number, c: number): number {
  const mirrored = leastOfFour(MIRRORED[a]!, MIRRORED[b]!, MIRRORED[c]!);
  return Math.min(leastOfFour(a, b, c), mirrored) | 0;
}

export const keyOfBoard = (ranks: Ranks): number =>
  boardKeyOf(rowOf(ranks, 0), rowOf(ranks, 1), rowOf(ranks, 2));
