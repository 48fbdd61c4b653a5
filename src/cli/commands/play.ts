// `tiltsow play`: the menu, both games and the score tables in the terminal.
import { GAME_TITLES, type GameName } from '../../core/game.js';
import { unwrap } from '../../core/result.js';
import { print, warn } from '../io/output.js';
import { App } from '../screens/app.js';
import { GAME_VIEWS } from '../screens/game-views.js';
import { showMenu } from '../screens/menu.js';
import { checkOptions, type PlayOptions } from '../screens/options.js';
import { reviewCommand } from '../screens/results.js';
import { Input, untilQuit } from '../terminal/input.js';
import { PlainUi } from '../terminal/plain-ui.js';
import { isInteractive } from '../terminal/raw-mode.js';
import { ScreenUi } from '../terminal/screen-ui.js';

/** Says where everything is, and what could not be stored. */
function sayGoodbye(app: App): void {
  const failures = [...app.deliveryFailures.values()];
  for (const [game, { session }] of app.screens) {
    const file = app.keptFiles.get(game);
    // A full screen takes what it said with it.
    if (file && !app.ui.isPlain)
      print(`Review your last game of ${GAME_TITLES[game]} with:\n  ${reviewCommand(file)}`);
    if (!session.inProgress) continue;
    if (session.problem?.kind === 'unsaved') failures.push(session.problem.message);
    else print(`Your game of ${GAME_TITLES[game]} is saved. Go on with: tiltsow play ${game}`);
  }
  for (const failure of failures) warn(failure);
  if (failures.length > 0) process.exitCode ||= 1;
  else print('Goodbye.');
}

export async function play(first: GameName | undefined, flags: PlayOptions): Promise<void> {
  const options = unwrap(checkOptions(flags, first));
  const input = new Input();
  const ui = isInteractive() && !options.plain ? new ScreenUi(input) : new PlainUi(input);
  const app = new App(ui, input, GAME_VIEWS);
  if (options.name) app.preferences.remember({ name: options.name });

  try {
    await untilQuit(async () => {
      if (first) await (await app.screenOf(first)).run(options);
      ui.clear();
      await showMenu(app);
    });
    await Promise.all([...app.screens.values()].map(({ session }) => session.delivered()));
  } finally {
    ui.close();
    input.close();
    for (const screen of app.screens.values()) screen.close();
  }
  sayGoodbye(app);
}
