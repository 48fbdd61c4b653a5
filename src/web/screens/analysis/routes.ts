// The routes of the analysis screens.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const ANALYSIS_ROUTES: Record<string, ScreenLoader> = {};
