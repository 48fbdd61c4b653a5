// All that this browser stores, for every profile.
import { deleteDB } from 'idb';
import { REVIEWS } from '../../../coach/habits/kept-review.js';
import { FINISHED_GAMES } from '../../../play/kept-game.js';
import { COLLECTIONS } from '../../../player/collections.js';
import type { Home } from '../../../player/sync/rows.js';
import { databaseOf } from './database.js';
import { announce, LOCAL_STORAGE } from './device.js';
import { gamesOf, HISTORY_DATABASE } from './history.js';
import { REVIEWS_DATABASE, reviewsOf } from './reviews.js';

export const HOME: Home = {
  collections: COLLECTIONS,
  backend: LOCAL_STORAGE,
  tablesOf: (profile) =>
    new Map([
      [FINISHED_GAMES.name, gamesOf(profile).texts],
      [REVIEWS.name, reviewsOf(profile).texts],
    ]),
  async eraseTables(profile) {
    for (const name of [HISTORY_DATABASE, REVIEWS_DATABASE])
      await deleteDB(databaseOf(name, profile));
  },
  announce,
};
