// All that the data folder holds of every profile.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FINISHED_GAMES } from '../../play/kept-game.js';
import { COLLECTIONS } from '../../player/collections.js';
import type { Home, Rows } from '../../player/sync/rows.js';
import { ignoring } from '../disk-errors.js';
import { FolderTexts } from '../folder-texts.js';
import { FILES, keyAt, savesFolder } from './device.js';
import { GameRows } from './game-rows.js';
import { gamesFolder } from './kept-games.js';

export function dataHome(): Home {
  const saves = new FolderTexts();
  const tables = new Map<string, Map<string, Rows>>();
  const rowsIn = (path: string): [string, string][] => {
    const { texts, folders } = saves.list(join(savesFolder(), path));
    const own = [...texts].flatMap(([name, text]): [string, string][] => {
      const key = keyAt(join(path, name));
      return key === undefined ? [] : [[key, text]];
    });
    return own.concat(...folders.map((folder) => rowsIn(join(path, folder))));
  };
  const readAll = (): Map<string, string> => new Map(rowsIn(''));
  return {
    collections: COLLECTIONS,
    backend: FILES,
    readAll,
    tablesOf(profile) {
      if (!tables.has(profile))
        tables.set(profile, new Map([[FINISHED_GAMES.name, new GameRows(profile)]]));
      return tables.get(profile)!;
    },
    async eraseTables(profile) {
      const folder = gamesFolder(profile);
      for (const name of ignoring(['ENOENT'], () => readdirSync(folder)) ?? [])
        if (name.endsWith('.json')) rmSync(join(folder, name), { force: true });
    },
  };
}
