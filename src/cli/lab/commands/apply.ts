// `tiltsow 2048 apply`: one method of the course `Board` on one board, for scripts.
import type { Command } from 'commander';
import { quote } from '../../../core/text.js';
import { Board } from '../../../lab/board.js';
import { applyMethod, BOARD_METHODS, LAB_METHODS, type Applied } from '../../../lab/lab.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import { SEED_HELP, withExample, withJson } from '../../flags.js';
import { printJson, warn } from '../../io/output.js';
import { readBoard } from '../board-source.js';

interface ApplyOptions {
  readonly move?: string;
  readonly seed: string;
  readonly json?: boolean;
}

const METHODS = [...BOARD_METHODS, 'isGameLost', 'showScore', 'print', 'printOpenSpaces'] as const;
type Method = (typeof METHODS)[number];

function methodNamed(text: string): Method {
  const name = text.replace(/\(\)$/, '').toLowerCase();
  const method =
    METHODS.find((known) => known.toLowerCase() === name) ?? LAB_METHODS[Number(name) - 1];
  if (method) return method;
  throw new Error(`There is no method ${quote(text)}. Choose from ${METHODS.join(', ')}.`);
}

function run(
  grid: Grid,
  method: Method,
  { move = '', seed }: ApplyOptions,
): Omit<Applied, 'events'> & { result?: number | boolean } {
  if (method === 'printOpenSpaces') return applyMethod(grid, 'updateOpenSpaces');
  if (method !== 'print' && method !== 'isGameLost' && method !== 'showScore') {
    return applyMethod(grid, method, { letter: move, seed });
  }
  const board = new Board(grid);
  board.updateOpenSpaces();
  if (method === 'print') return { grid, printed: board.toString() };
  const result = board[method]();
  return { grid, printed: `${board.toString()}${method}(): ${result}\n`, result };
}

export async function apply(name: string, file: string, options: ApplyOptions): Promise<void> {
  const method = methodNamed(name);
  if (method === 'makeMove') {
    if (options.move === undefined) {
      throw new Error('makeMove needs --move L, U, R or D.');
    }
    if (!/^[LURD]$/.test(options.move)) {
      warn(`makeMove ignores ${quote(options.move)}; the letters that move are L, U, R and D.`);
    }
  }
  const { grid, printed, open, result } = run(await readBoard(file), method, options);
  if (options.json) printJson({ grid, open: open?.map(({ row, col }) => [row, col]), result });
  else process.stdout.write(printed);
}

export function define(command: Command): void {
  command
    .argument(
      '<method>',
      'updateOpenSpaces, addRandomTile, swipeLeft, mergeLeft, transpose, flipRows, rotateBoard, makeMove, isGameLost, showScore, print or printOpenSpaces',
    )
    .argument('<file>', 'a board file, - for stdin, or the name of one of the lab’s presets')
    .option('--move <letter>', 'for makeMove: L, U, R or D')
    .option('--seed <seed>', `for addRandomTile: ${SEED_HELP}`, '2022')
    .action(apply);
  withExample(
    withJson(command),
    'tiltsow 2048 apply mergeLeft board.txt',
    'tiltsow 2048 apply makeMove three-in-a-row --move R --json',
  );
}
