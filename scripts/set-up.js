// Installs and builds whatever is missing or out of date, so that each npm script needs no other step.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mendGitInstall, replaceDependencies } from './mend-git-install.js';
import { npm } from './npm.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/sources.sha256';
const COMPILED_MESSAGES = join('src', 'messages', 'compiled');
const SOURCES = [
  'src',
  'assets',
  'bench',
  'tools',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
];

function isInstalled() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(
    (name) => {
      const manifest = `node_modules/${name}/package.json`;
      return (
        existsSync(manifest) &&
        JSON.parse(readFileSync(manifest, 'utf8')).version ===
          packages[`node_modules/${name}`].version
      );
    },
  );
}

function filesIn(path) {
  if (!existsSync(path) || path.endsWith('.test.ts') || path === COMPILED_MESSAGES) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const mendedFolder = mendGitInstall('tiltsow');

if (!isInstalled()) {
  console.error('Installing dependencies…');
  await npm('ci --include=dev --ignore-scripts --dry-run=false --prefer-offline');
}

const sources = fingerprint();
const isBuilt = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources;
if (!isBuilt || process.argv.includes('--rebuild')) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  await npm('run -s build:messages');
  await npm('run -s build:node', 'run -s build:web');
  writeFileSync(STAMP, sources);
}

// Last, so that the first npm has finished unpacking.
if (mendedFolder) replaceDependencies(mendedFolder);
