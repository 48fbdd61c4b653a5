// Proves a puzzle again from its position alone.
import { isDeepStrictEqual } from 'node:util';
import { composePuzzle, type Solve } from './compose.js';
import { positionOf, type Puzzle } from '../../src/coach/puzzles/puzzle.js';
import { leadOf } from '../../src/engines/mancala/options.js';
import type { Solver } from '../../src/engines/mancala/solver.js';
import { finish } from '../../src/engines/mancala/work.js';

/** Exact values from a solver. */
export function solveWith(solver: Solver): Solve {
  return (position) => leadOf(position) + finish(solver.search(position).best()).lower;
}

/** What is untrue in a puzzle, if anything. */
export function faultIn(puzzle: Puzzle, solve: Solve): string | undefined {
  const proven = composePuzzle(positionOf(puzzle), solve);
  if (!proven) return 'it has no single winning turn with a theme';
  const fields = Object.keys(proven) as (keyof Puzzle)[];
  const field = fields.find((each) => !isDeepStrictEqual(proven[each], puzzle[each]));
  return field && `"${field}" should be ${JSON.stringify(proven[field])}`;
}
