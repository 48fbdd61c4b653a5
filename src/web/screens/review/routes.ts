// The routes of the coach and of a game's review.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const REVIEW_ROUTES: Record<string, ScreenLoader> = {
  '/coach': async () => (await import('../coach/screen.js')).CoachScreen,
  '/review': async () => (await import('./screen.js')).ReviewScreen,
};
