// Flags and help of the lab's commands.
import type { Command } from 'commander';
import type { ApplyOptions } from '../commands/2048-apply.js';
import type { CheckOptions } from '../commands/2048-check.js';
import { withExample, withJson } from './flags.js';

const SEED_HELP = 'a whole number seeds as in Java; other text is hashed';

export function addLabCommands(parent: Command): void {
  const lab = parent
    .command('lab')
    .description('test a method of the course Board, or play a full game')
    .option('--seed <seed>', SEED_HELP, '2022')
    .action(async ({ seed }: { seed: string }) => {
      await (await import('../commands/2048-lab.js')).lab(seed);
    });
  withExample(lab, 'tiltsow 2048 lab', 'tiltsow 2048 lab --seed 7');

  const apply = parent
    .command('apply')
    .description('run one Board method and print the board as the course does')
    .argument(
      '<method>',
      'updateOpenSpaces, addRandomTile, swipeLeft, mergeLeft, transpose, flipRows, rotateBoard, makeMove, isGameLost, showScore, print or printOpenSpaces',
    )
    .argument('<file>', 'a board file, - for stdin, or the name of one of the lab’s presets')
    .option('--move <letter>', 'for makeMove: L, U, R or D')
    .option('--seed <seed>', `for addRandomTile: ${SEED_HELP}`, '2022')
    .action(async (method: string, file: string, options: ApplyOptions) => {
      await (await import('../commands/2048-apply.js')).apply(method, file, options);
    });
  withExample(
    withJson(apply),
    'tiltsow 2048 apply mergeLeft board.txt',
    'tiltsow 2048 apply makeMove three-in-a-row --move R --json',
  );

  const check = parent
    .command('check')
    .description('compile your Board.java and test its seven methods (needs a JDK)')
    .argument('[path]', 'Board.java, or the folder or zip of its project', '.')
    .option('--watch', 'check again on every save')
    .action(async (path: string, options: CheckOptions) => {
      await (await import('../commands/2048-check.js')).run(path, options);
    });
  withExample(
    withJson(check),
    'tiltsow 2048 check src/game/Board.java',
    'tiltsow 2048 check . --watch',
  );
}
