// Which screen each route shows. Every screen loads when it is first visited.
import type { ComponentType } from 'preact';
import type { GameName } from '../../core/game.js';
import { ANALYSIS_ROUTES } from '../screens/analysis/routes.js';
import { LAB_ROUTES } from '../screens/lab/routes.js';
import { REVIEW_ROUTES } from '../screens/review/routes.js';
import { SCORE_ROUTES } from '../screens/scores/routes.js';

/** Loads a screen, which reads its parameters from `place`. */
export type ScreenLoader = () => Promise<ComponentType>;

/** The screens by path. */
export const ROUTES: Readonly<Record<string, ScreenLoader>> = {
  '/': async () => (await import('../screens/menu/menu.js')).MenuScreen,
  '/goodbye': async () => (await import('../screens/menu/goodbye.js')).GoodbyeScreen,
  '/2048': async () => (await import('../screens/2048/screen.js')).Screen2048,
  '/2048/learn': async () => (await import('../screens/learn/2048.js')).Learn2048Screen,
  '/mancala': async () => (await import('../screens/mancala/screen.js')).MancalaScreen,
  '/mancala/learn': async () => (await import('../screens/learn/mancala.js')).LearnMancalaScreen,
  ...SCORE_ROUTES,
  ...LAB_ROUTES,
  ...REVIEW_ROUTES,
  ...ANALYSIS_ROUTES,
};

/** The game that a path belongs to, if any. */
export function gameAt(path: string): GameName | null {
  const [, first] = path.split('/');
  return first === '2048' || first === 'mancala' ? first : null;
}
