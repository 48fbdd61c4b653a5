// Finished games as files in the data folder, each of which `tiltsow review` opens.
import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { KEPT_GAME_DOCUMENT, type KeptGame } from '../../session/kept-game.js';
import { codeOf } from '../disk-errors.js';
import { writeFileSafely } from '../files.js';
import { dataFolder } from '../paths.js';

export const gamesFolder = (): string => join(dataFolder(), 'games');

/** Writes `games/GAME-ID.json`, replacing any earlier state of that game, and returns its path. */
export async function keepGame(game: KeptGame): Promise<string> {
  const name = `${game.record.game}-${game.id}`.replace(/[^\w-]/g, '_').slice(0, 100);
  const path = join(gamesFolder(), `${name}.json`);
  await writeFileSafely(path, `${JSON.stringify(game)}\n`);
  return path;
}

/** Waiting for each of thousands of small files would take several times as long. */
function readGame(path: string): KeptGame[] {
  try {
    return [unwrap(parseDocument(KEPT_GAME_DOCUMENT, readFileSync(path, 'utf8')))];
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
  const read = files
    .flatMap((name) => readGame(join(folder, name)))
    .sort((a, b) => a.date.localeCompare(b.date));
  const latest = new Map(read.map((game) => [`${game.record.game} ${game.id}`, game]));
  return {
    games: [...latest.values()].sort((a, b) => b.date.localeCompare(a.date)),
    unreadable: files.length - read.length,
  };
}

export async function listKeptGames(): Promise<KeptGame[]> {
  return (await readKeptGames()).games;
}
