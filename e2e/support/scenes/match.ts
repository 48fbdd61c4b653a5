// The scenes of the home screen, Mancala and its ladder.
import { mancalaSave } from '../../../testing/saves.js';
import type { Scene } from './scene.js';

const OVER_MANCALA = mancalaSave({ start: '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s', moves: '6' });

export const MATCH_SCENES: readonly Scene[] = [
  { route: '#/', shows: 'Quit' },
  { route: '#/', press: ['Quit'], shows: 'Quit tiltsow?' },
  { route: '#/mancala/ladder', shows: 'Perfect' },
  { route: '#/goodbye', shows: 'Goodbye' },
  { route: '#/mancala?new', shows: 'House rules' },
  { route: '#/mancala', shows: 'Reset' },
  { route: '#/mancala', press: ['Reset'], shows: 'Reset the game?' },
  { route: '#/mancala', press: ['How to play'], shows: 'Try it on the board' },
  { route: '#/mancala', shows: 'Play again', saves: { mancala: OVER_MANCALA } },
];
