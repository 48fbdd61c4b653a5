// The browser's storage, clock and chance, for the sessions.
import type { DocumentType } from '../../core/document.js';
import { StoredDocument } from '../../core/stored-document.js';
import type { History, PlayPorts } from '../../session/ports.js';
import type { SaveType } from '../../session/save.js';
import type { Store } from '../../session/store.js';
import { localSlot, watchLocal } from '../platform/storage/local.js';
import { notify } from '../ui/notices.js';

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(14)), (byte) =>
    (byte % 36).toString(36),
  ).join('');
}

const loadHistory = (): Promise<typeof import('../platform/storage/history.js')> =>
  import('../platform/storage/history.js');

export const browserHistory: History = {
  keep: async (game) => (await loadHistory()).keepGames([game]),
  list: async () => (await loadHistory()).listGames(),
};

/** A document in this browser's storage under `name`, which other tabs share. */
export function browserStore<Value>(name: string, type: DocumentType<Value>): Store<Value> {
  const watch = (onChange: () => void): void => watchLocal(name, onChange);
  return Object.assign(new StoredDocument(type, localSlot(name)), { watch });
}

export function browserPorts<Play>(name: string, type: SaveType<Play>): PlayPorts<Play> {
  return { ...DEVICE_PORTS, store: browserStore(name, type) };
}

export const DEVICE_PORTS: Omit<PlayPorts<unknown>, 'store'> = {
  history: browserHistory,
  newId,
  now: () => new Date().toISOString(),
  async addScores(entries) {
    const isSafe = await (await import('../platform/scores/store.js')).addScores(entries);
    if (!isSafe)
      notify({
        kind: 'warning',
        text: 'This score could not be stored yet. Keep the page open, or export it from the high scores.',
      });
    return isSafe;
  },
};
