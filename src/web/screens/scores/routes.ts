// The routes of the scores screens.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const SCORE_ROUTES: Record<string, ScreenLoader> = {
  '/scores': async () => (await import('./screens.js')).TopScoresScreen,
  '/mancala/scores': async () => (await import('./screens.js')).MancalaScoresScreen,
  '/2048/scores': async () => (await import('./screens.js')).Scores2048Screen,
};
