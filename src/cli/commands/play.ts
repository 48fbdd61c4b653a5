// `tiltsow play`: the menu, the games and the score tables in the terminal.
import { Argument, Option, type Command } from 'commander';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../core/game.js';
import { unwrap } from '../../core/result.js';
import { isTwoPlayer } from '../../core/two-player.js';
import { GAME_KINDS } from '../../games/registry.js';
import { plainOption, wholeNumberFrom, withExample, withHouseRules } from '../flags.js';
import { print, warn } from '../io/output.js';
import { profileFlag, whileSyncing, withProfile } from '../profiles.js';
import { App } from '../screens/app.js';
import { TERMINAL_GAMES } from '../screens/game-views.js';
import { showMenu } from '../screens/menu.js';
import { checkOptions, type PlayOptions } from '../screens/options.js';
import { reviewCommand } from '../screens/results.js';
import { untilQuit } from '../terminal/input.js';
import { withTerminal } from '../terminal/open.js';
import * as say from '../../messages/compiled/terminal.js';

const LEVELS = [
  ...new Set(
    GAME_KINDS.filter(isTwoPlayer).flatMap(({ opponents }) => opponents.map(({ level }) => level)),
  ),
];
const DEFAULT_LEVELS = GAME_KINDS.filter(isTwoPlayer).map(
  ({ defaultLevel, title }) => `${defaultLevel} at ${title}`,
);

/** Says where everything is, and what could not be stored. */
function sayGoodbye(app: App): void {
  const failures = [...app.deliveryFailures.values()];
  for (const [game, { session }] of app.screens) {
    const file = app.keptFiles.get(game);
    // What a full screen showed is gone once it closes.
    if (file && !app.ui.isPlain)
      print(`${say.reviewLastOf({ game: GAME_TITLES[game] })}\n  ${reviewCommand(file)}`);
    if (!session.inProgress) continue;
    if (session.problem?.kind === 'unsaved') failures.push(session.problem.message);
    else
      print(
        say.gameIsSaved({
          game: GAME_TITLES[game],
          command: `tiltsow play ${game}${profileFlag()}`,
        }),
      );
  }
  for (const failure of failures) warn(failure);
  if (failures.length > 0) process.exitCode ||= 1;
  else print(say.goodbye);
}

async function play(app: App, first: GameName | undefined, options: PlayOptions): Promise<App> {
  if (options.name) app.preferences.update({ name: options.name });
  try {
    await untilQuit(async () => {
      if (first) await (await app.screenOf(first)).run(options);
      app.ui.clear();
      await showMenu(app);
    });
    await Promise.all([...app.screens.values()].map(({ session }) => session.delivered()));
    return app;
  } finally {
    for (const screen of app.screens.values()) screen.close();
  }
}

async function run(first: GameName | undefined, flags: PlayOptions): Promise<void> {
  const options = unwrap(checkOptions(flags, first));
  const app = await whileSyncing(() =>
    withTerminal(options.plain, (ui, input) =>
      play(new App(ui, input, TERMINAL_GAMES), first, options),
    ),
  );
  sayGoodbye(app);
}

export function define(command: Command): void {
  withProfile(command)
    .addArgument(new Argument('[game]', 'the game to open').choices(GAME_NAMES))
    .addOption(plainOption())
    .option('--new', 'start a new game, without asking about one in progress')
    .option('--name <name>', 'your name (default: the last one used)')
    .option('--seed <seed>', 'repeat the same tiles, or the same choices of the computer')
    .optionsGroup('A new game of 2048:')
    .option('--size <n>', 'rows and columns (default: 4)', wholeNumberFrom(3, 8))
    .optionsGroup('A new game of Mancala or Oware:')
    .addOption(
      new Option(
        '--level <level>',
        `the computer’s (default: ${DEFAULT_LEVELS.join(', ')})`,
      ).choices(LEVELS),
    )
    .option('--computer-starts', 'let the computer move first')

    .addOption(
      new Option('--opponent <name>', 'play against a second person').conflicts([
        'level',
        'computerStarts',
      ]),
    )
    .optionsGroup('A new game of Mancala:')
    .option('--pie', 'the second player may swap sides after the first turn')
    .option('--random-board', 'scatter the stones, the same way on both sides')
    .action(run);
  withExample(
    withHouseRules(command).optionsGroup('Options:'),
    'tiltsow play',
    'tiltsow play 2048 --size 5',
    'tiltsow play mancala --level expert --mode avalanche',
    'tiltsow play oware --level master',
  );
}
