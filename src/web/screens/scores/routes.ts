// The routes of the scores screens.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const SCORE_ROUTES: Record<string, ScreenLoader> = {};
