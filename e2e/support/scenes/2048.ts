// The scenes of 2048 and its lab.
import { gridOf, save2048 } from '../../../testing/saves.js';
import { entry } from '../../../testing/scores.js';
import type { Scene } from './scene.js';

const WON_2048 = save2048({ start: { grid: gridOf('2048 0 0 / 0 0 0 / 0 0 0') } });
const OVER_2048 = save2048(
  { start: { grid: gridOf('2 4 2 / 4 2 4 / 2 4 2'), score: 12 } },
  { entry: entry('Ada', 12, { variant: '3x3' }) },
);

export const SCENES_2048: readonly Scene[] = [
  { route: '#/2048', shows: 'Autoplay' },
  { route: '#/2048', press: ['New game'], shows: 'Record and start' },
  { route: '#/2048', shows: 'You win!', saves: { '2048': WON_2048 } },
  { route: '#/2048', shows: 'Play again', saves: { '2048': OVER_2048 } },
  { route: '#/2048/lab', press: ['Test a method'], shows: 'Use result' },
  { route: '#/2048/lab', press: ['Play a full game'], shows: 'Test on this' },
];
