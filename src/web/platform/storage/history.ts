// This browser's finished games.
import { packGame, PACKING_FORMAT } from '../../../progress/statistics/packing.js';
import { summariseGame } from '../../../progress/statistics/summary.js';
import { FINISHED_GAMES, newestFirst, type KeptGame } from '../../../play/kept-game.js';
import { othersWhoPlayed } from '../../../player/profiles/games.js';
import { DatabaseRows } from './database-rows.js';
import { lazyDatabase, perProfile } from './database.js';
import { LOCAL_STORAGE, PROFILE_HERE } from './device.js';

export const HISTORY_DATABASE = 'tiltsow-history';

export const gamesOf = perProfile(
  HISTORY_DATABASE,
  (name, profile) =>
    new DatabaseRows(
      FINISHED_GAMES,
      profile,
      lazyDatabase(name, (database) =>
        database.createObjectStore(FINISHED_GAMES.name, { keyPath: 'id' }),
      ),
      (game) => packGame(summariseGame(game)),
      PACKING_FORMAT,
    ),
);

export const finishedGames = gamesOf(PROFILE_HERE);

/** Keeps a game for this profile, and for another who played it. False if storage refuses. */
export async function keepGame(game: KeptGame): Promise<boolean> {
  const profiles = [PROFILE_HERE, ...othersWhoPlayed(LOCAL_STORAGE, PROFILE_HERE, game)];
  return (await Promise.all(profiles.map((id) => gamesOf(id).put(game)))).every(Boolean);
}

/** Newest first. */
export async function listGames(): Promise<KeptGame[]> {
  return newestFirst(await finishedGames.list());
}

export async function keptGameIds(): Promise<Set<string>> {
  return new Set((await finishedGames.summaries()).summaries.map((summary) => summary[0]));
}
