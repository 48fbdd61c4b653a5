// Finished games, in IndexedDB.
import { checkDocument } from '../../../core/document.js';
import { KEPT_GAME_DOCUMENT, type KeptGame } from '../../../session/kept-game.js';
import { lazyDatabase } from './database.js';

const STORE = 'games';

/** Games that the database refused. They can still be reviewed until the page closes. */
const unsaved = new Map<string, KeptGame>();
const withDatabase = lazyDatabase('tiltsow-history', (database) =>
  database.createObjectStore(STORE, { keyPath: 'id' }),
);

/** A game that is damaged or newer is passed over, and stays stored. */
function readable(rows: readonly unknown[] = []): KeptGame[] {
  return rows.flatMap((row) => {
    const game = checkDocument(KEPT_GAME_DOCUMENT, row);
    return game.ok ? [game.value] : [];
  });
}

/** Keeps games, replacing any with the same id. False when storage is full or blocked. */
export async function keepGames(games: readonly KeptGame[]): Promise<boolean> {
  for (const game of games) unsaved.set(game.id, game);
  const isKept = await withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    await Promise.all([done, Promise.all(games.map(async (game) => store.put(game)))]);
    for (const game of games) unsaved.delete(game.id);
    return true;
  });
  return isKept ?? false;
}

export async function listGames(): Promise<KeptGame[]> {
  const stored = readable(await withDatabase((database) => database.getAll(STORE)));
  const games = [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))];
  return games.sort((a, b) => b.date.localeCompare(a.date));
}

export async function findGame(id: string): Promise<KeptGame | undefined> {
  return (
    unsaved.get(id) ??
    readable([await withDatabase<unknown>((database) => database.get(STORE, id))])[0]
  );
}

export async function keptGameIds(): Promise<Set<string>> {
  const keys = (await withDatabase((database) => database.getAllKeys(STORE))) ?? [];
  return new Set([...unsaved.keys(), ...keys.filter((key) => typeof key === 'string')]);
}

/** False when storage is blocked. */
export async function forgetGame(id: string): Promise<boolean> {
  const wasUnsaved = unsaved.delete(id);
  return (
    (await withDatabase((database) => database.delete(STORE, id).then(() => true))) ?? wasUnsaved
  );
}
