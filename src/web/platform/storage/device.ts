// This browser's collections, in localStorage. A component that reads one is redrawn when it changes.
import { signal, type Signal } from '@preact/signals';
import type { Collection } from '../../../core/collection.js';
import { Device, type Backend } from '../../../core/device.js';
import { fail, ok } from '../../../core/result.js';
import * as say from '../../../messages/compiled/storage.js';
import { profileToPlay } from '../../../player/profiles/list.js';
import { keyFor, profileBackend } from '../../../player/profiles/scope.js';

const PREFIX = 'tiltsow:';
const TAB_PROFILE = `${PREFIX}profile`;

const listeners: ((place: string | null) => void)[] = [];

/** Calls back when any profile's row is written, by any tab. Null stands for any place. */
export function watchPlaces(listener: (place: string | null) => void): void {
  listeners.push(listener);
}

function unlessBlocked<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** Every profile's rows. */
export const LOCAL_STORAGE: Backend = {
  read: (key) => unlessBlocked(() => localStorage.getItem(PREFIX + key), null),
  write(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError'
        ? fail('storage-full', say.full)
        : fail('storage-blocked', say.blocked);
    }
    for (const listener of listeners) listener(key);
    return ok(null);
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

/** Has this tab open with a profile from now on, whichever other tabs choose. */
export function pinProfile(id: string): void {
  unlessBlocked(() => sessionStorage.setItem(TAB_PROFILE, id), undefined);
}

/** Who plays in this page. Switching loads the page again. */
export const PROFILE_HERE = profileToPlay(
  LOCAL_STORAGE,
  unlessBlocked(() => sessionStorage.getItem(TAB_PROFILE), null) ?? undefined,
);
pinProfile(PROFILE_HERE);

export const device: Device = new Device(profileBackend(LOCAL_STORAGE, PROFILE_HERE), {
  onRead: revisionOf,
  onNewer: ({ name }) => (heldByNewer.value = name),
});

/** Tells this page's views of a write that did not go through `device`. */
export function announce(place: string | null): void {
  const key = place && keyFor(PROFILE_HERE, place);
  if (key !== undefined) device.announce(key);
}

function heard(place: string | null): void {
  announce(place);
  for (const listener of listeners) listener(place);
}

addEventListener('storage', ({ key }) => heard(key && key.slice(PREFIX.length)));
// A page that returns from the back-forward cache has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && heard(null));
