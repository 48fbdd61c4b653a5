// Mends `npm install -g git+URL`. npm prepares the clone with a second `npm install`, which inherits
// the global flag. That one sets the real package folder aside and links the clone in its place, so
// the package would be unpacked into the clone and deleted with it.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';

/**
 * Puts the real folder back, if npm has just linked its temporary clone in the working folder.
 * Returns that folder, or nothing if it needed no mending.
 */
export function mendGitInstall(name) {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix } = process.env;
  if (!isGitInstall || !prefix) return undefined;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const folder = join(modules, name);
  const isLink = existsSync(folder) && lstatSync(folder).isSymbolicLink();
  if (!isLink || realpathSync(folder) !== realpathSync('.')) return undefined;

  const setAside = readdirSync(modules).find((entry) =>
    new RegExp(`^\\.${name}-\\w{8}$`).test(entry),
  );
  rmSync(folder);
  if (setAside) renameSync(join(modules, setAside), folder);
  else mkdirSync(folder);
  // Dependencies that were still downloading have arrived through the link.
  if (existsSync('node_modules'))
    cpSync('node_modules', join(folder, 'node_modules'), { recursive: true });
  return folder;
}

/**
 * Gives the mended folder the clone's dependencies. The first npm was unpacking its own while the
 * folder moved, and skips without an error each file that it could not write.
 */
export function replaceDependencies(folder) {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true });
  for (const [path, { dev }] of Object.entries(packages))
    if (path !== '' && !dev && existsSync(path))
      cpSync(path, join(folder, path), { recursive: true });
}
