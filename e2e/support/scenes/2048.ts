// The scenes of 2048 and its lab.
import { gridOf, save2048 } from '../../../testing/saves.js';
import { entry } from '../../../testing/scores.js';
import { ALL_EXPLAINED } from '../../../tools/browser/experienced.js';
import type { Scene } from './scene.js';

const route = '#/2048';
const LAB = '#/2048/lab';

const from = (grid: string, score: number, flags: object = {}): { '2048': object } => ({
  '2048': save2048({ start: { grid: gridOf(grid), score } }, flags),
});
const SILENT = { format: 1, music: 0, sounds: 0 };
const DEAD = '2 4 2 / 4 2 4 / 2 4 2';
const SCORING = {
  '2048': save2048({ start: { grid: gridOf('64 64 0 / 0 0 0 / 0 0 0'), score: 640 }, moves: 'L' }),
};

export const SCENES_2048: readonly Scene[] = [
  {
    route,
    shows: 'All the tiles slide',
    saves: {
      '2048': save2048({}),
      explained: { format: 1, topics: [] },
      'device-settings': { ...SILENT, arrows: true },
    },
  },
  // This also puts back what the scene before it changed.
  { route, shows: 'Next goal', saves: { explained: ALL_EXPLAINED, 'device-settings': SILENT } },
  { route, press: ['More'], shows: 'Arrow buttons' },
  { route, press: ['More', 'Board size'], shows: '8×8' },
  { route, press: ['New game'], shows: 'Record and start', saves: SCORING },
  { route, press: ['More', 'Autoplay'], shows: 'Let the computer play?', saves: SCORING },
  { route, shows: 'You took back', saves: { '2048': save2048({}, { redo: 'U', assisted: true }) } },
  { route, press: ['Hint'], shows: 'rule of thumb' },
  { route, shows: 'You win!', saves: from('2048 0 0 / 0 0 0 / 0 0 0', 20_480) },
  {
    route,
    shows: 'Play again',
    saves: from(DEAD, 12, { entry: entry('Ada', 12, { variant: '3x3' }) }),
  },
  {
    route,
    shows: 'the computer played',
    saves: from(DEAD, 12, { ranked: false, autoplayed: true }),
  },
  { route: LAB, press: ['Test a method'], shows: 'Check my answer' },
  { route: LAB, press: ['Test a method', 'Check my answer'], shows: 'It should print' },
  { route: LAB, press: ['Test a method', 'Board: Three in a row'], shows: 'Presets' },
  { route: LAB, press: ['Play a full game'], shows: 'showScore()' },
];
