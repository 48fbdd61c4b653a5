// Finished games, in IndexedDB.
import { packGame, PACKING_FORMAT, unpackGame } from '../../../coach/statistics/packing.js';
import { summariseGame, type GameSummary } from '../../../coach/statistics/summary.js';
import { checkDocument } from '../../../core/document.js';
import { KEPT_GAME_DOCUMENT, type KeptGame } from '../../../session/kept-game.js';
import { lazyDatabase } from './database.js';
import { rowKeys, SummarisedStore, type Check, type Summaries } from './summarised.js';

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

const summarised = new SummarisedStore(
  withDatabase,
  STORE,
  PACKING_FORMAT,
  (row) => readable([row]).map(summariseGame).map(packGame)[0],
);

/** Keeps games, replacing any with the same id. False when storage is full or blocked. */
export async function keepGames(games: readonly KeptGame[]): Promise<boolean> {
  for (const game of games) unsaved.set(game.id, game);
  const isKept = await summarised.write(games);
  if (isKept) for (const game of games) unsaved.delete(game.id);
  return isKept;
}

/** Those of `listGames`, in no order, and far quicker to read. */
export async function summariseGames(
  check: Check,
): Promise<Summaries<GameSummary> & { isBlocked: boolean }> {
  const stored = await summarised.read(check);
  const { summaries = [], unreadable = 0 } = stored ?? {};
  const games = summaries.map(unpackGame);
  const others = unsaved.size === 0 ? games : games.filter(({ id }) => !unsaved.has(id));
  return {
    summaries: others.concat([...unsaved.values()].map(summariseGame)),
    unreadable,
    isBlocked: stored === undefined,
  };
}

/** Only those in the database, and how many more cannot be read. Undefined if it does not answer. */
export async function storedGames(): Promise<
  { games: KeptGame[]; unreadable: number } | undefined
> {
  const rows = await withDatabase((database) => database.getAll(STORE, rowKeys()));
  const games = readable(rows);
  return rows && { games, unreadable: rows.length - games.length };
}

/** With those that the database refused, newest first. */
export function withUnsaved(stored: readonly KeptGame[] = []): KeptGame[] {
  const games = [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))];
  return games.sort((a, b) => b.date.localeCompare(a.date));
}

export async function listGames(): Promise<KeptGame[]> {
  return withUnsaved((await storedGames())?.games);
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
  return (await summarised.write([], [id])) || wasUnsaved;
}
