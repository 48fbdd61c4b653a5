// What every sync in a browser needs: a place for its ledger, turns among tabs, and random ids.
import type { SyncPorts } from '../../../player/sync/client.js';
import type { Shelf } from '../../../player/sync/ledger.js';
import { randomId } from '../storage/random-id.js';
import { TextMap } from '../storage/text-map.js';

function shelfOf(name: string): Shelf {
  let isNews = false;
  const stored = new TextMap(`ledger-${name}`, (_, isForeign) => (isNews ||= isForeign));
  return {
    async load() {
      await stored.load();
      const texts = isNews ? stored.texts : undefined;
      isNews = false;
      return texts;
    },
    save: (changes) => stored.update(changes.keys(), (key) => changes.get(key)),
  };
}

/** A tab that the browser has frozen may hold the lock, so nobody waits for it longer than this. */
const TURN_MS = 3000;

/** Without a lock, tabs may muddle their ledger. The server's checksum then has it read again. */
async function aloneAmongTabs<T>(name: string, task: () => Promise<T>): Promise<T> {
  let running: Promise<T> | undefined;
  try {
    const signal = AbortSignal.timeout(TURN_MS);
    await navigator.locks.request(`tiltsow-sync-${name}`, { signal }, () => (running = task()));
  } catch {
    // A page at a plain http:// address has no locks.
  }
  return running ?? task();
}

/** `name` tells this sync from the browser's others. */
export function browserSyncPorts(name: string): Pick<SyncPorts, 'shelf' | 'alone' | 'newId'> {
  return { shelf: shelfOf(name), alone: (task) => aloneAmongTabs(name, task), newId: randomId };
}
