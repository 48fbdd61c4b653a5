// The lab's full game, which is stored as a game record.
import * as v from 'valibot';
import * as say from '../messages/compiled/lab-game.js';
import { later, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { RECORD_2048_SCHEMA, replay2048, type Record2048 } from '../games/2048/rules/record.js';

const PLAYABLE_RECORD = v.pipe(
  RECORD_2048_SCHEMA,
  v.check((record) => replay2048(record).ok),
);

export const LAB_GAME: Collection<Record2048> = {
  name: 'lab',
  scope: 'person',
  document: plainDocument('lab game', PLAYABLE_RECORD),
  merge: later,
  covers: () => false,
  replaces: ({ moves }) => (moves === '' ? [] : [say.gameInLab]),
};
