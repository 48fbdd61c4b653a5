// Flags and help of the Mancala commands.
import { Option, type Command } from 'commander';
import { LEVELS } from '../../engines/mancala/service.js';
import type { MatchOptions } from '../commands/mancala-match.js';
import type { MoveOptions } from '../commands/mancala-move.js';
import type { SolveOptions } from '../commands/mancala-solve.js';
import {
  jobsOption,
  positiveNumber,
  wholeNumberFrom,
  withExample,
  withHouseRules,
  withJson,
} from './flags.js';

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

  const match = parent
    .command('match')
    .description('play two levels or bots against each other')
    .argument(
      '<a>',
      `a command that reads a position a line and answers a pit a line, or a level: ${LEVELS.join(', ')}`,
    )
    .argument('<b>', 'its opponent, likewise')
    .option('--games <n>', 'games to play, two on each opening', wholeNumberFrom(1, 100_000), 100)
    .option('--seed <seed>', 'makes the match repeatable (default: a random one)')
    .option('--time <seconds>', 'the most that a command may take for a move', positiveNumber, 10)
    .option('--records <folder>', 'write each game there, for tiltsow review')
    .action(async (a: string, b: string, options: MatchOptions) => {
      await (await import('../commands/mancala-match.js')).run([a, b], options);
    });
  withExample(
    withJson(withHouseRules(match)),
    'tiltsow mancala match strong casual --games 20',
    'tiltsow mancala match "python3 bot.py" casual --seed 1 --records games',
  );
}
