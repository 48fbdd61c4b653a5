// Finished games, in IndexedDB.
import { openDB, type IDBPDatabase } from 'idb';
import { checkStored } from '../../../core/stored.js';
import { KEPT_GAME_SCHEMA, type KeptGame } from '../../../session/kept-game.js';

const STORE = 'games';

/** Games that the database refused. They can still be reviewed until the page closes. */
const unsaved = new Map<string, KeptGame>();
let opening: Promise<IDBPDatabase> | undefined;

async function withDatabase<T>(
  use: (database: IDBPDatabase) => Promise<T>,
  otherwise: T,
): Promise<T> {
  try {
    opening ??= openDB('tiltsow-history', 1, {
      upgrade: (database) => database.createObjectStore(STORE, { keyPath: 'id' }),
    });
    return await use(await opening);
  } catch {
    opening = undefined;
    return otherwise;
  }
}

function readable(rows: readonly unknown[]): KeptGame[] {
  return rows.flatMap((row) => {
    const game = checkStored(KEPT_GAME_SCHEMA, row, 'game');
    return game.ok ? [game.value] : [];
  });
}

/** Keeps games, replacing any with the same id. False when storage is full or blocked. */
export async function keepGames(games: readonly KeptGame[]): Promise<boolean> {
  for (const game of games) unsaved.set(game.id, game);
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    await Promise.all([done, Promise.all(games.map(async (game) => store.put(game)))]);
    for (const game of games) unsaved.delete(game.id);
    return true;
  }, false);
}

/** Every kept game, newest first. */
export async function listGames(): Promise<KeptGame[]> {
  const stored = readable(await withDatabase((database) => database.getAll(STORE), []));
  const games = [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))];
  return games.sort((a, b) => b.date.localeCompare(a.date));
}

/** One kept game. */
export async function findGame(id: string): Promise<KeptGame | undefined> {
  return (
    unsaved.get(id) ??
    readable([await withDatabase<unknown>((database) => database.get(STORE, id), undefined)])[0]
  );
}

/** The ids of the kept games. */
export async function keptGameIds(): Promise<Set<string>> {
  const keys = await withDatabase((database) => database.getAllKeys(STORE), []);
  return new Set([...unsaved.keys(), ...keys.filter((key) => typeof key === 'string')]);
}

/** Removes a game from the history. False when storage is blocked. */
export async function forgetGame(id: string): Promise<boolean> {
  const wasUnsaved = unsaved.delete(id);
  return withDatabase((database) => database.delete(STORE, id).then(() => true), wasUnsaved);
}
