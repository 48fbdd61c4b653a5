// Flags and help of the Mancala commands.
import { Option, type Command } from 'commander';
import { LEVELS } from '../../engines/mancala/service.js';
import type { MoveOptions } from '../commands/mancala-move.js';
import type { SolveOptions } from '../commands/mancala-solve.js';
import { jobsOption, positiveNumber, withExample, withHouseRules, withJson } from './flags.js';

const POSITION_HELP =
  "South's pits and store / North's, then s or n to move; - reads one a line from stdin (default: the start)";

export function addMancalaCommands(parent: Command): void {
  const move = parent
    .command('move')
    .description("print the computer's move")
    .argument('[position...]', POSITION_HELP)
    .addOption(new Option('--level <level>', 'who plays').choices(LEVELS).makeOptionMandatory())
    .option('--seed <seed>', 'makes the move repeatable (default: a random one)')
    .action(async (words: string[], options: MoveOptions) => {
      await (await import('../commands/mancala-move.js')).run(words, options);
    });
  withExample(
    withJson(withHouseRules(move)),
    'tiltsow mancala move --level perfect',
    'tiltsow mancala move "4 4 0 5 5 5 1 / 4 4 4 4 4 4 0 s" --level casual --seed 7',
  );

  const solve = parent
    .command('solve')
    .description('print the final store difference after each pit, with perfect play')
    .argument('[position...]', POSITION_HELP)
    .option('--best', 'prove only the value and one best pit')
    .option('--time <seconds>', 'stop then with an estimate (default: when proven)', positiveNumber)
    .option('--no-book', 'do without the opening book')
    .addOption(jobsOption())
    .action(async (words: string[], options: SolveOptions) => {
      await (await import('../commands/mancala-solve.js')).run(words, options);
    });
  withExample(
    withJson(withHouseRules(solve)),
    'tiltsow mancala solve --stones 3',
    'tiltsow mancala solve "0 2 7 1 0 3 12 / 1 0 4 4 2 2 10 n" --best --time 2',
  );
}
