// The arguments and flags of a sowing game's `match` command.
import type { Command } from 'commander';
import { positiveNumber, wholeNumberFrom } from '../../../flags.js';
import type { Arena } from '../bot-match/arena.js';
import type { MatchOptions } from '../bot-match/run.js';

/** `load` is given the command's flags, among them any house rules. */
export function withMatch<Flags>(
  command: Command,
  levels: readonly string[],
  load: (flags: Flags) => Promise<Arena>,
): Command {
  return command
    .argument(
      '<a>',
      `a command that reads a position a line and answers a pit a line, or a level: ${levels.join(', ')}`,
    )
    .argument('<b>', 'its opponent, likewise')
    .option('--games <n>', 'games to play, two on each opening', wholeNumberFrom(1, 100_000), 100)
    .option('--seed <seed>', 'makes the match repeatable (default: a random one)')
    .option('--time <seconds>', 'the most that a command may take for a move', positiveNumber, 10)
    .option('--records <folder>', 'write each game there, for tiltsow review')
    .action(async (a: string, b: string, options: MatchOptions & Flags) => {
      const { runMatch } = await import('../bot-match/run.js');
      await runMatch(await load(options), a, b, options);
    });
}
