// Compares a student's answer with the right one, and recognises the usual slips.
import { fail, ok, type Result } from '../../../core/result.js';
import type { Cell, Grid } from '../../../games/2048/grid.js';
import { type Applied, applyMethod, BOARD_METHODS, differingCells } from '../../../course/lab.js';
import { parsePrintout, type Printout } from '../../../games/2048/notation.js';
import { rotate } from '../../../games/2048/steps.js';
import { DIRECTIONS, tilt } from '../../../games/2048/tilt.js';
import type { Trial } from './trial.js';

/** The right answer. With `open`, those cells must be printed as `**`. */
export type Expected = Pick<Applied, 'grid' | 'printed' | 'open'>;

export interface Difference {
  readonly at: Cell;
  readonly expected: string;
  readonly found: string;
}

/** A student's board, and where it is wrong. */
export interface Answer extends Printout {
  readonly differences: readonly Difference[];
}

function contentOf(grid: Grid, open: readonly Cell[], { row, col }: Cell): string {
  if (open.some((cell) => cell.row === row && cell.col === col)) return 'open (**)';
  return String(grid[row]![col] || 'empty');
}

export function checkAnswer(text: string, expected: Expected): Result<Answer> {
  const parsed = parsePrintout(text);
  if (!parsed.ok) return parsed;
  const { grid } = parsed.value;
  const size = expected.grid.length;
  if (grid.length !== size) {
    const sizes = `${grid.length}×${grid.length}, but this board is ${size}×${size}`;
    return fail('wrong-size', `Your answer is ${sizes}.`);
  }
  const open = expected.open ? parsed.value.open : [];
  const differences = grid
    .flatMap((tiles, row) => tiles.map((_, col) => ({ row, col })))
    .map((at) => ({
      at,
      expected: contentOf(expected.grid, expected.open ?? [], at),
      found: contentOf(grid, open, at),
    }))
    .filter((cell) => cell.expected !== cell.found);
  return ok({ ...parsed.value, open, differences });
}

type Slip = readonly [grid: Grid, explanation: string];

function slipsOfMove({ before, direction, steps, result }: Trial): Slip[] {
  const [, swiped, merged, closed, turnedBack] = steps;
  const upright = (grid: Grid): Grid => rotate(grid, turnedBack!.quarterTurns);
  return [
    [upright(merged!.grid), 'The second swipeLeft is missing: the merge left these gaps.'],
    [upright(swiped!.grid), 'The tiles slid, but mergeLeft merged nothing.'],
    [closed!.grid, 'The board was not rotated back.'],
    ...DIRECTIONS.filter((other) => other !== direction).map((other): Slip => [
      tilt(before, other).grid,
      `That is a move ${other}. Check the number of rotations.`,
    ]),
    ...[1, 2, 3].map((turns): Slip => [
      rotate(result.grid, turns),
      'The board was rotated back the wrong number of times.',
    ]),
  ];
}

function slipsOfMethod({ before }: Trial): Slip[] {
  return [
    ...BOARD_METHODS.filter((other) => other !== 'addRandomTile').map((other): Slip => [
      applyMethod(before, other).grid,
      `That is what ${other} gives.`,
    ]),
    [
      tilt(before, 'left').grid,
      'That is a whole move to the left. This method is only one part of it.',
    ],
  ];
}

/** What probably went wrong, if the tiles of a wrong answer are those of a usual slip. */
export function explainSlip(trial: Trial, answer: Grid): string | undefined {
  const isAnswer = (grid: Grid): boolean => differingCells(grid, answer).length === 0;
  if (isAnswer(trial.result.grid)) return undefined;
  if (isAnswer(trial.before)) return 'That is the board as it was before.';
  const slips = trial.method === 'makeMove' ? slipsOfMove(trial) : slipsOfMethod(trial);
  return slips.find(([grid]) => isAnswer(grid))?.[1];
}
