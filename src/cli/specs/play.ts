// Flags and help of `tiltsow play`.
import { Argument, Option, type Command } from 'commander';
import { GAME_NAMES, type GameName } from '../../core/game.js';
import { LEVELS } from '../../engines/mancala/service.js';
import type { PlayOptions } from '../screens/options.js';
import { wholeNumberFrom, withExample, withHouseRules } from './flags.js';

export function addPlayCommand(parent: Command): void {
  const play = parent
    .command('play')
    .description('play in the terminal; without a game, the menu')
    .addArgument(new Argument('[game]', 'the game to open').choices(GAME_NAMES))
    .option('--plain', 'read lines and print plain text, as with a pipe; for screen readers')
    .option('--new', 'start a new game, without asking about one in progress')
    .option('--name <name>', 'your name (default: the last one used)')
    .option('--seed <seed>', 'repeat the same tiles, or the same choices of the computer')
    .optionsGroup('A new game of 2048:')
    .option('--size <n>', 'rows and columns (default: 4)', wholeNumberFrom(3, 8))
    .optionsGroup('A new game of Mancala:')
    .addOption(new Option('--level <level>', 'the computer’s (default: casual)').choices(LEVELS))
    .option('--computer-starts', 'let the computer move first')
    .option('--pie', 'the second player may swap sides after the first turn')
    .option('--random-board', 'scatter the stones, the same way on both sides')
    .addOption(
      new Option('--opponent <name>', 'play against a second person').conflicts([
        'level',
        'computerStarts',
      ]),
    )
    .action(async (game: GameName | undefined, options: PlayOptions) => {
      await (await import('../commands/play.js')).play(game, options);
    });
  withExample(
    withHouseRules(play).optionsGroup('Options:'),
    'tiltsow play',
    'tiltsow play 2048 --size 5',
    'tiltsow play mancala --level expert --mode avalanche',
  );
}
