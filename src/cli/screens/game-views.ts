// Each game's part of terminal play, loaded when it is first shown.
import type { GameName } from '../../core/game.js';
import type { GameLauncher } from './app.js';
import type { SowingView } from '../games/sowing/view.js';

type TerminalGame = GameLauncher & { readonly sowing?: () => Promise<SowingView> };

function sowingGame(blurb: string, sowing: () => Promise<SowingView>): TerminalGame {
  return {
    blurb,
    sowing,
    open: async (app) => new (await import('./match-screen.js')).ScreenMatch(app, await sowing()),
  };
}

export const TERMINAL_GAMES: Partial<Record<GameName, TerminalGame>> = {
  mancala: sowingGame(
    'Sow, steal, fill your store',
    async () => (await import('../games/mancala/view.js')).MANCALA_TERMINAL,
  ),
  '2048': {
    blurb: 'Slide and merge',
    open: async (app) => new (await import('../games/2048/screen.js')).Screen2048(app),
  },
};
