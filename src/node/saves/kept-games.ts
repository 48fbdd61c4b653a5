// Finished games as files in the data folder, each of which `tiltsow review` opens.
import { join } from 'node:path';
import type { KeptGame } from '../../session/kept-game.js';
import { writeFileSafely } from '../files.js';
import { dataFolder } from '../paths.js';

/** Writes `games/GAME-ID.json`, replacing any earlier state of that game, and returns its path. */
export async function keepGame(game: KeptGame): Promise<string> {
  const name = `${game.record.game}-${game.id}`.replace(/[^\w-]/g, '_').slice(0, 100);
  const path = join(dataFolder(), 'games', `${name}.json`);
  await writeFileSafely(path, `${JSON.stringify(game)}\n`);
  return path;
}
