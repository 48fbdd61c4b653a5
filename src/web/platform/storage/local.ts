// localStorage that never throws, as slots.
import { fail, ok, type Result } from '../../../core/result.js';
import type { Slot } from '../../../core/stored-document.js';

const PREFIX = 'tiltsow:';
const SET_ASIDE = 'set-aside:';

/** By name, the latest text of each write that failed. */
const unsaved = new Map<string, string>();

/** The text stored under a name; null if there is none or storage is blocked. */
export function readLocal(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** As `readLocal`, but text that storage refused comes first: it is what the player has. */
export function readLatest(name: string): string | null {
  return unsaved.get(name) ?? readLocal(name);
}

function writeLocal(name: string, text: string): Result<null> {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return ok(null);
  } catch (error) {
    unsaved.set(name, text);
    return error instanceof DOMException && error.name === 'QuotaExceededError'
      ? fail('storage-full', 'The browser’s storage is full.')
      : fail('storage-blocked', 'The browser is blocking storage for this site.');
  }
}

/** False while something that should be stored is not. */
export function isSaving(): boolean {
  return unsaved.size === 0;
}

/** Calls back when another tab changes what is stored under a name. */
export function watchLocal(name: string, onChange: () => void): void {
  window.addEventListener('storage', ({ key }) => {
    if (key !== PREFIX + name) return;
    unsaved.delete(name);
    onChange();
  });
  // A page that returns from the back-forward cache has missed those events.
  window.addEventListener('pageshow', onChange);
}

/** Writes under a name that a session owns, and tells that session as another tab's write would. */
export function replaceLocal(name: string, text: string): Result<null> {
  const latest = unsaved.get(name);
  const written = writeLocal(name, text);
  if (written.ok) window.dispatchEvent(new StorageEvent('storage', { key: PREFIX + name }));
  else if (latest === undefined) unsaved.delete(name);
  else unsaved.set(name, latest);
  return written;
}

/** Every name that begins so, under which storage holds something. */
function storedNames(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Those that `readLatest` has a text for. */
export function latestNames(start: string): string[] {
  const refused = [...unsaved.keys()].filter((name) => name.startsWith(start));
  return [...new Set([...storedNames(start), ...refused])];
}

export function setAsideNames(): string[] {
  return storedNames(SET_ASIDE);
}

export function removeLocal(name: string): void {
  if (readLocal(name) !== null) localStorage.removeItem(PREFIX + name);
  unsaved.delete(name);
}

/** Keeps a copy of text that was stored under a name and is about to be replaced. */
export function setAside(name: string, text: string): Result<null> {
  if (setAsideNames().some((other) => readLocal(other) === text)) return ok(null);
  return writeLocal(`${SET_ASIDE}${name}:${Date.now()}-${setAsideNames().length}`, text);
}

/** What became of one thing in a backup. It is set aside where what is here takes precedence. */
export type Outcome = 'restored' | 'set-aside' | 'refused';

export const outcomeOf = (isStored: boolean): Outcome => (isStored ? 'restored' : 'refused');

/** Puts a backup's text under its name. What was there is set aside, if it is `worthKeeping`. */
export function restoreLocal(name: string, text: string, worthKeeping = true): Outcome {
  const here = readLatest(name);
  const isSafe = here === null || here === text || !worthKeeping || setAside(name, here).ok;
  return outcomeOf(isSafe && replaceLocal(name, text).ok);
}

export function restoreAside(text: string): Outcome {
  return setAside('restored', text).ok ? 'set-aside' : 'refused';
}

export function localSlot(name: string): Slot {
  return {
    read: () => readLocal(name),
    write: (text) => writeLocal(name, text),
    setAside: (text) => setAside(name, text),
  };
}
