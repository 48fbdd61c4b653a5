// Finished games as files in the data folder, each of which `tiltsow review` opens.
import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  keyOf,
  mergeRows,
  nextRow,
  NO_ROW,
  readRow,
  rowData,
  type Row,
} from '../../core/collection.js';
import { unwrap } from '../../core/result.js';
import { FINISHED_GAMES, newestFirst, type KeptGame } from '../../play/kept-game.js';
import { othersWhoPlayed } from '../../player/profiles/games.js';
import { FIRST_PROFILE, placeOf } from '../../player/profiles/scope.js';
import { codeOf } from '../disk-errors.js';
import { writeFileSafely } from '../files.js';
import { dataFolder } from '../paths.js';
import { currentProfile, FILES, writes } from './device.js';

export function gamesFolder(profile = currentProfile()): string {
  return join(dataFolder(), 'games', ...(profile === FIRST_PROFILE ? [] : ['people', profile]));
}

/** Without `.json`. */
export function fileNameOf(game: string, id: string): string {
  return `${game}-${id}`.replace(/[^\w-]/g, '_').slice(0, 100);
}

async function writeGame(profile: string, game: KeptGame): Promise<string> {
  const path = join(gamesFolder(profile), `${fileNameOf(game.record.game, game.id)}.json`);
  const row = nextRow(readGame(path)[0] ?? NO_ROW, game, Date.now());
  await writeFileSafely(path, `${JSON.stringify(rowData(FINISHED_GAMES.document, row))}\n`);
  writes.emit('row', placeOf(profile, keyOf(FINISHED_GAMES, game.id)));
  return path;
}

/**
 * Writes `games/GAME-ID.json`, replacing any earlier state of that game, and returns its path.
 * Another profile that played the game gets it too.
 */
export async function keepGame(game: KeptGame): Promise<string> {
  const own = currentProfile();
  for (const other of othersWhoPlayed(FILES, own, game)) await writeGame(other, game);
  return writeGame(own, game);
}

/** Waiting for each of thousands of small files would take several times as long. */
function readGame(path: string): Row<KeptGame>[] {
  try {
    return [unwrap(readRow(FINISHED_GAMES.document, readFileSync(path, 'utf8')))];
  } catch {
    return [];
  }
}

/**
 * Newest first. A file that is damaged, or from a newer tiltsow, is passed over and left alone. A
 * game that was copied to a second file is listed once.
 */
export async function readKeptGames(): Promise<{ games: KeptGame[]; unreadable: number }> {
  const folder = gamesFolder();
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  const files = names.filter((name) => name.endsWith('.json'));
  const read = files.flatMap((name) => readGame(join(folder, name)));
  const rows = new Map<string, Row<KeptGame>>();
  for (const row of read) {
    const key = `${row.value?.record.game} ${row.value?.id}`;
    rows.set(key, mergeRows(FINISHED_GAMES, rows.get(key) ?? NO_ROW, row));
  }
  return {
    games: newestFirst([...rows.values()].flatMap(({ value }) => value ?? [])),
    unreadable: files.length - read.length,
  };
}

export async function listKeptGames(): Promise<KeptGame[]> {
  return (await readKeptGames()).games;
}
