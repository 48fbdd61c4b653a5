// The app in a language that is 40% longer, in place of the one that a test's server has.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { HOST_MARKER } from '../../src/online/marker.js';
import { LOCAL_MARKER } from '../../src/player/sync/local.js';

/** Builds it, and serves it to this browser until that closes. */
export async function usePseudoApp(
  context: BrowserContext,
  { isHost = false } = {},
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltsow-pseudo-'));
  context.on('close', () => rmSync(folder, { recursive: true }));
  const env = { ...process.env, TILTSOW_PSEUDO_APP: folder };
  // Several tests may build at once, each into its own folder.
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--bypass-lock', '--logLevel', 'warn'];
  execFileSync(process.execPath, vite, { env });
  const marker = `<meta name="${isHost ? HOST_MARKER : LOCAL_MARKER}" />`;
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace('</head>', `${marker}$&`);
  await context.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/') return route.fulfill({ body: page, contentType: 'text/html' });
    const path = join(folder, pathname);
    return existsSync(path) ? route.fulfill({ path }) : route.fallback();
  });
}
