// The scenes of the lessons, exercises and daily challenges.
import { fixture } from '../game-pages.js';
import type { Scene } from './scene.js';

const DAY_LOG = JSON.parse(fixture('daily-log-1.json')) as { day: string };
const PLAYED_DAY = { [`daily:${DAY_LOG.day}`]: { ...DAY_LOG, practice: undefined } };

export const LEARN_SCENES: readonly Scene[] = [
  { route: '#/daily', shows: 'Longest' },
  { route: '#/daily/2048', shows: 'Moves left' },
  { route: '#/daily/puzzle', shows: 'Answer' },
  { route: `#/daily/2048?date=${DAY_LOG.day}`, shows: 'Practise', saves: PLAYED_DAY },
  {
    route: `#/daily?date=${DAY_LOG.day}`,
    press: ['Share'],
    shows: 'the picture',
    saves: PLAYED_DAY,
  },
  { route: '#/2048/learn', shows: 'Step 1' },
  { route: '#/mancala/learn', shows: 'Sow pit 5' },
  { route: '#/coach', shows: 'Your games' },
  { route: '#/coach', press: ['Open a game'], shows: 'Choose a file' },
  { route: '#/coach/habits', shows: 'Course' },
  { route: '#/coach/practice', shows: 'Nothing is due' },
  { route: '#/mancala/course', shows: 'Bonus chains' },
  { route: '#/2048/course', shows: 'The corner' },
  { route: '#/2048/puzzles', shows: 'Answer' },
  { route: '#/2048/drills', shows: 'Finish the chain' },
  { route: '#/2048/drills?id=chain', shows: 'All drills' },
  { route: '#/mancala/puzzles', shows: 'Answer' },
];
