// Writes the games of a match into a folder, a file each.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { diskFailure } from '../../node/disk-errors.js';
import { writeFileSafely } from '../../node/files.js';
import { formatSharedGame, type SharedGame } from '../../session/shared-game.js';

export type RecordWriter = (number: number, game: SharedGame) => Promise<void>;

/** Throws at once for a folder that cannot be made, or that holds another match. */
export function recordWriter(folder: string, games: number): RecordWriter {
  let names: string[];
  try {
    mkdirSync(folder, { recursive: true });
    names = readdirSync(folder);
  } catch (error) {
    throw diskFailure('unwritable', `${folder} cannot hold the records`, error);
  }
  if (names.some((name) => /^game-\d+\.json$/.test(name)))
    throw new Error(`${folder} already holds the records of a match. Give another folder.`);
  return (number, game) => {
    const name = `game-${String(number).padStart(String(games).length, '0')}.json`;
    return writeFileSafely(join(folder, name), `${formatSharedGame(game)}\n`);
  };
}
