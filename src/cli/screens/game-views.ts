// Each game's part of terminal play, loaded when it is first shown.
import type { GameName } from '../../core/game.js';
import type { GameView } from './app.js';

export const GAME_VIEWS: Record<GameName, GameView> = {
  mancala: {
    blurb: 'Sow, steal, fill your store',
    open: async (app) => new (await import('./screen-mancala.js')).ScreenMancala(app),
  },
  '2048': {
    blurb: 'Slide and merge',
    open: async (app) => new (await import('./screen-2048.js')).Screen2048(app),
  },
};
