// The routes of the analysis boards and the puzzles.
import type { ScreenLoader } from '../../app/routes.js';

/** Loaded lazily: import nothing else here. */
export const ANALYSIS_ROUTES: Record<string, ScreenLoader> = {
  '/2048/analysis': async () => (await import('./2048/screen.js')).Analysis2048Screen,
  '/mancala/analysis': async () => (await import('./mancala/screen.js')).MancalaAnalysisScreen,
  '/mancala/puzzles': async () => (await import('../puzzles/screen.js')).PuzzlesScreen,
};
