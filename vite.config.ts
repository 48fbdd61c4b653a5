// Builds the app into a folder that any static host can serve, under any path.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { markedAsLocal } from './src/player/sync/local.js';
import { CONTENT_POLICY } from './src/server/files.js';
import { isForApi, localRoutes } from './src/server/local/routes.js';
import { COMPILED_FOLDER, modulesOf } from './tools/messages/modules.js';
import { PSEUDO } from './tools/messages/pseudo.js';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** The browser tests name a folder for a second build, in the pseudo-language. */
const PSEUDO_OUT = process.env['TILTSOW_PSEUDO_APP'];
const OUT = PSEUDO_OUT ?? fromRoot('dist/app');

/** Puts another language's messages in place of the English ones. */
function language(): Plugin[] {
  if (PSEUDO_OUT === undefined) return [];
  const modules = modulesOf(PSEUDO);
  const folder = normalizePath(fromRoot(COMPILED_FOLDER));
  const load = (id: string): string | undefined =>
    dirname(id) === folder ? modules.get(basename(id)) : undefined;
  return [{ name: 'language', load }];
}

/** The dev server shares the data folder, as `tiltsow serve` does. */
const dataFolder: Plugin = {
  name: 'data-folder',
  apply: 'serve',
  transformIndexHtml: markedAsLocal,
  configureServer(server) {
    const routes = localRoutes();
    server.middlewares.use((request, response, next) =>
      isForApi(request) ? routes(request, response) : next(),
    );
  },
};

// A static host sends no policy header. The dev server's inline styles could not pass it.
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*?>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
    ),
};

const precompress: Plugin = {
  name: 'precompress',
  writeBundle() {
    for (const file of readdirSync(OUT, { recursive: true, encoding: 'utf8' })) {
      if (/\.(js|css|html)$/.test(file))
        writeFileSync(
          join(OUT, `${file}.gz`),
          gzipSync(readFileSync(join(OUT, file)), { level: 9 }),
        );
    }
  },
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: {
    name: 'tiltsow: Mancala, 2048 and Oware',
    short_name: 'tiltsow',
    description: 'Mancala, 2048 and Oware, with a real opponent and a coach.',
    display: 'standalone',
    background_color: '#f6efe2',
    theme_color: '#f6efe2',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  injectManifest: {
    globPatterns: ['**/*'],
    // The 2048 weights are cached once they have been used.
    globIgnores: ['**/*.gz', 'engine/2048-*', 'manifest.webmanifest', 'icon-*.png'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }, language()] },
  },
});

/** A module, and all that it imports at once. */
function neededBy(path: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([normalizePath(fromRoot(`src/web/${path}`))]);
  for (const id of found)
    for (const imported of graph.getModuleInfo(id)!.importedIds) found.add(imported);
  return found;
}

let needs: Record<'shell' | 'tiles' | 'stones', Set<string>> | undefined;

/** Left alone, a first board comes as dozens of small files, which compress far worse than a few. */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  needs ??= {
    shell: neededBy('main.tsx', graph),
    tiles: neededBy('games/2048/play/screen.tsx', graph),
    stones: neededBy('features/match/screen.tsx', graph),
  };
  // Loading the session starts a game, so it stays with the screens that ask for it.
  const startsGame = id.includes('/web/games/2048/play/');
  if (needs.shell.has(id)) return 'shell';
  if (!needs.tiles.has(id) || startsGame) return null;
  return needs.stones.has(id) ? 'play' : 'play-2048';
}

/**
 * A chunk lists every file that it may preload. The shell's list would be a twentieth of the first
 * download, so it has only the first boards. The service worker has cached the rest when they are wanted.
 */
function preloaded(_file: string, needed: string[], { hostId }: { hostId: string }): string[] {
  const isFirstBoard = (file: string): boolean => /\/play(-2048)?-[\w-]{8}\.js$/.test(file);
  return basename(hostId).startsWith('shell-') ? needed.filter(isFirstBoard) : needed;
}

export default defineConfig({
  root: fromRoot('src/web'),
  base: './',
  publicDir: fromRoot('assets'),
  cacheDir: fromRoot('node_modules/.vite'),
  plugins: [dataFolder, contentPolicy, precompress, offline, language()],
  worker: { format: 'es', plugins: language },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: preloaded },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'first boards' }],
        },
      },
    },
    // The tables that tell encodings apart are one large chunk, which only opening a file loads.
    chunkSizeWarningLimit: 1200,
  },
});
