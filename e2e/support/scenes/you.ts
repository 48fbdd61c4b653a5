// The scenes of the scores, statistics and settings.
import type { Scene } from './scene.js';

export const YOU_SCENES: readonly Scene[] = [
  { route: '#/you', shows: 'Statistics' },
  { route: '#/you', press: ['More', 'Settings'], shows: 'Theme' },
  { route: '#/2048', press: ['More'], shows: 'Full screen' },
  { route: '#/stats', shows: 'Daily' },
  { route: '#/scores', shows: 'Ada' },
  { route: '#/2048/scores', shows: 'Ada' },
  { route: '#/mancala/scores', press: ['Delete'], shows: 'Delete a score' },
];
