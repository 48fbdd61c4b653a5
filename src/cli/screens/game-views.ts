// Each game's part of terminal play, loaded when it is first shown.
import type { GameName } from '../../core/game.js';
import type { GameLauncher } from './app.js';
import type { SowingView } from '../games/sowing/view.js';
import * as say from '../../messages/compiled/terminal.js';

type TerminalGame = GameLauncher & { readonly sowing?: () => Promise<SowingView> };

function sowingGame(blurb: string, sowing: () => Promise<SowingView>): TerminalGame {
  return {
    blurb,
    sowing,
    open: async (app) => new (await import('./match-screen.js')).ScreenMatch(app, await sowing()),
  };
}

export const TERMINAL_GAMES: Record<GameName, TerminalGame> = {
  mancala: sowingGame(
    say.mancalaBlurb,
    async () => (await import('../games/mancala/view.js')).MANCALA_TERMINAL,
  ),
  '2048': {
    blurb: say.blurb2048,
    open: async (app) => new (await import('../games/2048/screen.js')).Screen2048(app),
  },
  oware: sowingGame(
    say.owareBlurb,
    async () => (await import('../games/oware/view.js')).OWARE_TERMINAL,
  ),
};
