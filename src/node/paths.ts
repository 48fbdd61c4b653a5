// Where the user's data and the package's own files are.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

const platformFolders = envPaths('tiltsow', { suffix: '' });

/** The folder for scores and saved games. `TILTSOW_HOME` replaces the platform's. */
export function dataFolder(): string {
  return resolve(process.env['TILTSOW_HOME'] || platformFolders.data);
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
