// Loads the app's audio code into an empty browser page, where it can be rendered and watched.
import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { build } from 'vite';
import type { GameName } from '../../src/core/game.js';
import { packageFolder } from '../../src/node/paths.js';
import type { Measurement } from './measure.js';

/** A measured stretch of a rendering. `start` is in seconds. */
export interface Stretch extends Measurement {
  readonly name: string;
  readonly start: number;
}

/** A rendering's figures, as a whole and stretch by stretch. */
export interface Rendering extends Measurement {
  readonly stretches: readonly Stretch[];
}

/** What the page offers as `window.studio`. */
export interface Studio {
  /** Renders the first `seconds` of a performance at full volume, a passage to a stretch. */
  renderPiece(game: GameName, seconds: number, seed: string): Promise<Rendering>;
  /** Renders every sound at full volume, and then the worst pile-up over both pieces. */
  renderSounds(): Promise<Rendering>;
  /** Downloads the last rendering as a WAV file. */
  download(): void;
  /** Starts live audio as the app does, and keeps a game's sounds coming. */
  playLive(game: GameName): void;
}

declare global {
  interface Window {
    studio: Studio;
  }
}

const ENTRY = join(packageFolder(), 'tools/render-music/page/main.ts');

const ADDRESS = 'http://localhost/studio';

let script: Promise<string> | undefined;

async function bundle(): Promise<string> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: ENTRY, formats: ['iife'], name: 'studioPage' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The audio code did not build.');
  return result.output[0].code;
}

/** Gives the page `window.studio`, and the app's own audio module as `window.audio`. */
export async function loadStudio(page: Page): Promise<void> {
  // The page is answered here and never fetched. On localhost it has the same APIs as the app.
  await page.route(ADDRESS, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(ADDRESS);
  await page.addScriptTag({ content: await (script ??= bundle()) });
}
