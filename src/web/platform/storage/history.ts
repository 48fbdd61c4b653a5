// This browser's finished games.
import { packGame, PACKING_FORMAT } from '../../../progress/statistics/packing.js';
import { summariseGame } from '../../../progress/statistics/summary.js';
import { FINISHED_GAMES, newestFirst, type KeptGame } from '../../../play/kept-game.js';
import { DatabaseRows } from './database-rows.js';
import { lazyDatabase } from './database.js';

export const finishedGames = new DatabaseRows(
  FINISHED_GAMES,
  lazyDatabase('tiltsow-history', (database) =>
    database.createObjectStore(FINISHED_GAMES.name, { keyPath: 'id' }),
  ),
  (game) => packGame(summariseGame(game)),
  PACKING_FORMAT,
);

/** Newest first. */
export async function listGames(): Promise<KeptGame[]> {
  return newestFirst(await finishedGames.list());
}

export async function keptGameIds(): Promise<Set<string>> {
  return new Set((await finishedGames.summaries()).summaries.map((summary) => summary[0]));
}
