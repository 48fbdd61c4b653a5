// Each game's part of terminal play, loaded when it is first shown.
import type { GameName } from '../../core/game.js';
import { App, type GameScreen, type GameView } from './app.js';
import type { SowingView } from './sowing-view.js';

async function sowingScreen(app: App, view: SowingView): Promise<GameScreen> {
  return new (await import('./screen-match.js')).ScreenMatch(app, view);
}

export const GAME_VIEWS: Record<GameName, GameView> = {
  mancala: {
    blurb: 'Sow, steal, fill your store',
    open: async (app) => sowingScreen(app, (await import('./mancala.js')).MANCALA_TERMINAL),
  },
  '2048': {
    blurb: 'Slide and merge',
    open: async (app) => new (await import('./screen-2048.js')).Screen2048(app),
  },
};
