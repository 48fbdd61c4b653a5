// The routes of the lab screens.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const LAB_ROUTES: Record<string, ScreenLoader> = {
  '/2048/lab': async () => (await import('./screen.js')).LabScreen,
};
