// Where the user's data and the package's own files are, and who may read that data.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { ignoring } from './disk-errors.js';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

const platformFolders = envPaths('tiltsow', { suffix: '' });

/** The folder for scores and saved games. `TILTSOW_HOME` replaces the platform's. */
export function dataFolder(): string {
  return resolve(process.env['TILTSOW_HOME'] || platformFolders.data);
}

/** Takes a file or folder from the machine's other users, where it exists and its disk allows that. */
export function makePrivate(path: string): void {
  ignoring(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'EROFS', 'ENOTSUP', 'ENOSYS'], () =>
    chmodSync(path, statSync(path).mode & PRIVATE_FOLDER),
  );
}

/** A folder that `TILTSOW_HOME` names may hold other things, and is left as its owner has it. */
export function makeDataFolderPrivate(): void {
  if (!process.env['TILTSOW_HOME']) makePrivate(dataFolder());
}

/** Makes an empty file that only its owner can read, unless there is one. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
  ignoring(['EEXIST'], () => writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE }));
}

/** A name beside `path` for something that is kept, such as `host.db.replaced-2027-01-31T120000123`. */
export function keptName(path: string, why: string): string {
  return `${path}.${why}-${new Date().toISOString().replace(/[:.Z]/g, '')}`;
}

/** The folder for what can be computed again. */
export function cacheFolder(): string {
  return process.env['TILTSOW_HOME'] ? join(dataFolder(), 'cache') : platformFolders.cache;
}

/** The folder of `package.json`, whether this runs from the source or from the build. */
export function packageFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

export function appFolder(): string {
  return join(packageFolder(), 'dist', 'app');
}

/** A file of `assets/`. An installed package holds it only once, inside the built app. */
export function assetPath(name: string): string {
  const source = join(packageFolder(), 'assets', name);
  return existsSync(source) ? source : join(appFolder(), name);
}
