// The finished games that pass from one profile to another.
import { REVIEWS } from '../../coach/habits/kept-review.js';
import { idIn, keyOf, nextRow, NO_ROW, readRow, rowData } from '../../core/collection.js';
import type { Backend } from '../../core/device.js';
import { FINISHED_GAMES, type KeptGame } from '../../play/kept-game.js';
import { isLocal } from '../../progress/statistics/people.js';
import { nameKey } from '../../scores/name.js';
import { profileRows, type Home, type RowWrite } from '../sync/rows.js';
import { listProfiles, type Profile } from './list.js';
import { findProfile } from './manage.js';

const isBy = (name: string) => (player: KeptGame['players'][number]) =>
  isLocal(player) && nameKey(player.name) === nameKey(name);

/** The finished games in one profile that were played on this device under a name. */
async function gamesPlayedAs(home: Home, from: string, name: string): Promise<KeptGame[]> {
  return [...(await profileRows(home, from).read())].flatMap(([key, text]) => {
    const row = idIn(FINISHED_GAMES, key) && readRow(FINISHED_GAMES.document, text);
    const game = row && row.ok ? row.value.value : null;
    return game?.players.some(isBy(name)) ? [game] : [];
  });
}

/** How many games a profile of this name could take from the others. */
export async function countGamesOf(home: Home, name: string): Promise<number> {
  const others = listProfiles(home.backend).filter((each) => nameKey(each.name) !== nameKey(name));
  const games = await Promise.all(others.map(({ id }) => gamesPlayedAs(home, id, name)));
  return new Set(games.flat().map(({ id }) => id)).size;
}

/**
 * Gives a profile the games that others hold under its name, with their reviews, and says how many.
 * A game that someone else played too stays with both.
 */
export async function takeGames(home: Home, to: Profile): Promise<number> {
  const taken = new Set<string>();
  for (const { id: from } of listProfiles(home.backend).filter(({ id }) => id !== to.id)) {
    const games = await gamesPlayedAs(home, from, to.name);
    await moveGames(home, games, from, to);
    for (const { id } of games) taken.add(id);
  }
  return taken.size;
}

async function moveGames(home: Home, games: KeptGame[], from: string, to: Profile): Promise<void> {
  const keysOf = (some: KeptGame[]): string[] =>
    some.flatMap(({ id }) => [keyOf(FINISHED_GAMES, id), keyOf(REVIEWS, id)]);
  const source = profileRows(home, from);
  const texts = await source.read(keysOf(games));
  const copies = [...texts].map(([key, text]) => [key, { text, over: undefined }] as const);
  await profileRows(home, to.id).write(new Map(copies));
  const alone = games.filter(({ players }) => players.filter(isLocal).every(isBy(to.name)));
  const tombstones = new Map<string, RowWrite>();
  for (const { id } of alone) {
    const key = keyOf(FINISHED_GAMES, id);
    const row = readRow(FINISHED_GAMES.document, texts.get(key));
    const deleted = nextRow<KeptGame>(row.ok ? row.value : NO_ROW, null, home.backend.now());
    const text = JSON.stringify(rowData(FINISHED_GAMES.document, deleted));
    tombstones.set(key, { text, over: texts.get(key) });
  }
  await source.write(tombstones);
}

/** The ids of the other profiles that keep a game too: those who sat at it, if two people did. */
export function othersWhoPlayed(backend: Backend, own: string, { players }: KeptGame): string[] {
  const people = players.filter(isLocal);
  const ids = people.length > 1 ? people.map(({ name }) => findProfile(backend, name)?.id) : [];
  return [...new Set(ids)].filter((id) => id !== undefined && id !== own) as string[];
}
