// What `tiltsow play` does: opens the terminal, plays, and says where everything is.
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { unwrap } from '../../../core/result.js';
import { print, warn } from '../../io/output.js';
import { profileFlag, whileSyncing } from '../../profiles.js';
import { App } from '../../screens/app.js';
import { TERMINAL_GAMES } from '../../screens/game-views.js';
import { showMenu } from '../../screens/menu.js';
import { checkOptions, type PlayOptions } from '../../screens/options.js';
import { reviewCommand } from '../../screens/results.js';
import { untilQuit } from '../../terminal/input.js';
import { withTerminal } from '../../terminal/open.js';
import * as say from '../../../messages/compiled/terminal.js';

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

export async function run(first: GameName | undefined, flags: PlayOptions): Promise<void> {
  const options = unwrap(checkOptions(flags, first));
  const app = await whileSyncing(() =>
    withTerminal(options.plain, (ui, input) =>
      play(new App(ui, input, TERMINAL_GAMES), first, options),
    ),
  );
  sayGoodbye(app);
}
