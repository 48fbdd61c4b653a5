// The scenes of playing Oware.
import { CHAIN, FEEDING, GRAND_SLAM, MAJORITY, REPETITION } from '../../../testing/oware-games.js';
import { owareSave } from '../../../testing/saves.js';
import { ALL_EXPLAINED } from '../../../tools/browser/experienced.js';
import type { Scene } from './scene.js';

const NOTHING_EXPLAINED = { format: 1, topics: [] };

function playing(
  record: object,
  explained: object = ALL_EXPLAINED,
): Pick<Scene, 'route' | 'saves'> {
  return { route: '#/oware', saves: { oware: owareSave(record), explained } };
}

export const OWARE_SCENES: readonly Scene[] = [
  { route: '#/oware?new', shows: 'Abapa rules' },
  { route: '#/oware/ladder', shows: 'Master' },
  { route: '#/oware/scores', shows: 'Oware' },
  { route: '#/oware/by-link', shows: 'Who starts' },
  { route: '#/oware/live', shows: 'no live games' },
  { ...playing({}, NOTHING_EXPLAINED), shows: 'Tap one of your pits' },
  { ...playing({}), press: ['More', 'How to play'], shows: 'Grand slam' },
  { ...playing(CHAIN), shows: 'in a chain of 3 pits' },
  { ...playing(GRAND_SLAM), shows: 'so it takes none' },
  { ...playing(FEEDING), shows: 'empty side' },
  { ...playing(REPETITION, NOTHING_EXPLAINED), shows: 'The same position came back' },
  { ...playing(MAJORITY), shows: 'Play again' },
];
