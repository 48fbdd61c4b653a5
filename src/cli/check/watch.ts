// Does something again whenever a file, or a Java file beside it, is saved.
import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isJavaFile } from './java-files.js';

/** An editor saves in several steps. */
const SETTLE_MS = 100;

/** Runs `action` now and after every save, never twice at once. It ends only by failing. */
export async function onEverySave(file: string, action: () => Promise<void>): Promise<never> {
  // The folder, because many editors save by putting a new file in the old one's place.
  const watcher = watch(dirname(file));
  const nextSave = (): Promise<void> =>
    new Promise((resolve, reject) => {
      watcher.removeAllListeners().on('error', reject);
      watcher.on('change', (_, name) => {
        if (typeof name !== 'string' || isJavaFile(name) || name === basename(file)) resolve();
      });
    });
  try {
    for (;;) {
      await Promise.all([nextSave(), action()]);
      await delay(SETTLE_MS);
    }
  } finally {
    watcher.close();
  }
}
