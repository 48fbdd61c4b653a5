// Compares a student's answer with the right one, and recognises the usual slips.
import * as say from '../../../messages/compiled/lab.js';
import * as board from '../../../messages/compiled/board-2048.js';
import { fail, ok, type Result } from '../../../core/result.js';
import type { Effect } from '../../../lab/call.js';
import type { Applied } from '../../../lab/lab.js';
import { nameSlips } from '../../../lab/slips/name-slips.js';
import { GAME_2048 } from '../../../games/2048/rules/game.js';
import type { Cell, Grid } from '../../../games/2048/rules/grid.js';
import { parsePrintout, type Printout } from '../../../games/2048/rules/notation.js';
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
  if (open.some((cell) => cell.row === row && cell.col === col)) return say.openCell;
  return String(grid[row]![col] || board.empty);
}

export function checkAnswer(text: string, expected: Expected): Result<Answer> {
  const parsed = parsePrintout(text);
  if (!parsed.ok) return parsed;
  const { grid } = parsed.value;
  const size = expected.grid.length;
  if (grid.length !== size) return fail('wrong-size', say.wrongSize({ found: grid.length, size }));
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

/** What probably went wrong, if a wrong answer fits a usual slip. */
export function explainSlip(trial: Trial, answer: Effect): string | undefined {
  const { method, before, direction, seed, result } = trial;
  const call = { grid: before, letter: GAME_2048.letterOf(direction), seed };
  return nameSlips(method, [{ call, expected: result, got: answer }])[0]?.message;
}
