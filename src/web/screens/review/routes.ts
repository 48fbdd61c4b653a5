// The routes of the review screens.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const REVIEW_ROUTES: Record<string, ScreenLoader> = {};
