// Every collection. One that is listed here is backed up and restored with no further code.
import { DRILLS_IN_PLAY, RETRY_IN_PLAY, STEPS_DONE } from '../coach/exercises/bookmarks.js';
import { EXERCISE_PROGRESS } from '../coach/exercises/progress.js';
import { REVIEWS } from '../coach/habits/kept-review.js';
import { later, type Collection } from '../core/collection.js';
import { checkShape } from '../core/schema.js';
import { LAB_GAME } from '../lab/saved-game.js';
import { OWN_GAMES } from '../online/own-games.js';
import { checkEntry } from '../scores/check.js';
import { digest } from '../scores/digest.js';
import type { ScoreEntry } from '../scores/entry.js';
import { SAVED_2048 } from '../games/2048/play/save.js';
import { DAY_LOGS } from '../play/daily/log.js';
import { FINISHED_GAMES, STORED_ENTRY_SCHEMA } from '../play/kept-game.js';
import { SAVED_MANCALA } from '../games/mancala/play/save.js';
import { EXPLAINED } from './explained.js';
import { IDENTITY, KNOWN_HOSTS, RACE_MOVES, UNSENT_MOVES } from './identity.js';
import { LINK_GAMES, SENT_CHALLENGES, TAKEN_CHALLENGES, TRIED_TILES } from './link-games.js';
import { DEVICE_SETTINGS, PREFERENCES, SETTINGS } from './settings.js';

/**
 * A row's id follows from all that the entry says, so rows merge as a union. The table of scores
 * then decides whether one entry is a newer form of another.
 */
export const scoreRowId = (entry: ScoreEntry): string => digest(JSON.stringify(entry));

export const SCORES: Collection<ScoreEntry> = {
  name: 'scores',
  scope: 'device',
  document: {
    title: 'score',
    decode(data) {
      const entry = checkShape(STORED_ENTRY_SCHEMA, data, 'score');
      return entry.ok ? checkEntry(entry.value) : entry;
    },
    encode: (entry) => entry,
  },
  merge: later,
  label: ['score', 'scores'],
};

/** In the order in which Restore names them. */
export const COLLECTIONS: readonly Collection<unknown>[] = [
  SCORES,
  FINISHED_GAMES,
  REVIEWS,
  IDENTITY,
  KNOWN_HOSTS,
  UNSENT_MOVES,
  RACE_MOVES,
  OWN_GAMES,
  SAVED_MANCALA,
  SAVED_2048,
  LAB_GAME,
  DEVICE_SETTINGS,
  SETTINGS,
  PREFERENCES,
  EXPLAINED,
  EXERCISE_PROGRESS,
  STEPS_DONE,
  DRILLS_IN_PLAY,
  RETRY_IN_PLAY,
  DAY_LOGS,
  LINK_GAMES,
  TAKEN_CHALLENGES,
  SENT_CHALLENGES,
  TRIED_TILES,
];
