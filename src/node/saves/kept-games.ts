// Finished games as files in the data folder, each of which `tiltsow review` opens.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from '../../core/document.js';
import { KEPT_GAME_DOCUMENT, type KeptGame } from '../../session/kept-game.js';
import { codeOf } from '../disk-errors.js';
import { writeFileSafely } from '../files.js';
import { dataFolder } from '../paths.js';

/** Writes `games/GAME-ID.json`, replacing any earlier state of that game, and returns its path. */
export async function keepGame(game: KeptGame): Promise<string> {
  const name = `${game.record.game}-${game.id}`.replace(/[^\w-]/g, '_').slice(0, 100);
  const path = join(dataFolder(), 'games', `${name}.json`);
  await writeFileSafely(path, `${JSON.stringify(game)}\n`);
  return path;
}

/** Newest first. A file that is damaged, or from a newer tiltsow, is passed over and left alone. */
export async function listKeptGames(): Promise<KeptGame[]> {
  const folder = join(dataFolder(), 'games');
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  const games: KeptGame[] = [];
  for (const name of names.filter((name) => name.endsWith('.json'))) {
    const text = await readFile(join(folder, name), 'utf8').catch(() => '');
    const game = parseDocument(KEPT_GAME_DOCUMENT, text);
    if (game.ok) games.push(game.value);
  }
  return games.sort((a, b) => b.date.localeCompare(a.date));
}
