// This browser's collections, in localStorage. A component that reads one is redrawn when it changes.
import { signal, type Signal } from '@preact/signals';
import type { Collection } from '../../../core/collection.js';
import { Device, type Backend } from '../../../core/device.js';
import { fail, ok } from '../../../core/result.js';

const PREFIX = 'tiltsow:';

function unlessBlocked<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const LOCAL_STORAGE: Backend = {
  read: (key) => unlessBlocked(() => localStorage.getItem(PREFIX + key), null),
  write(key, text) {
    try {
      return ok(localStorage.setItem(PREFIX + key, text));
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError'
        ? fail('storage-full', 'The browser’s storage is full.')
        : fail('storage-blocked', 'The browser is blocking storage for this site.');
    }
  },
  remove: (key) => unlessBlocked(() => localStorage.removeItem(PREFIX + key), undefined),
  keys: () =>
    unlessBlocked(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  now: Date.now,
};

/** The name of a collection whose last change was not stored, because a newer tiltsow's is in its place. */
export const heldByNewer = signal<string | undefined>(undefined);

const revisions = new Map<Collection<unknown>, Signal<number>>();

/** Reading the collection's signal is what subscribes a component. */
function revisionOf(collection: Collection<unknown>): number {
  if (!revisions.has(collection)) {
    const revision = signal(0);
    revisions.set(collection, revision);
    device.watch(collection, () => (revision.value = revision.peek() + 1));
  }
  return revisions.get(collection)!.value;
}

export const device: Device = new Device(LOCAL_STORAGE, {
  onRead: revisionOf,
  onNewer: ({ name }) => (heldByNewer.value = name),
});

addEventListener('storage', ({ key }) => device.announce(key && key.slice(PREFIX.length)));
// A page that returns from the back-forward cache has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && device.announce(null));
