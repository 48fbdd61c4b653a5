// The games that are played by link, each a save of its own in localStorage.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import {
  latestNames,
  readLatest,
  removeLocal,
  replaceLocal,
  restoreAside,
  restoreLocal,
  type Outcome,
} from './local.js';

/** What the name of each kind of save begins with. Its id follows. */
export const LINK_SHELVES = {
  turns: 'link:turns:',
  challenges: 'link:challenge:',
  sent: 'link:sent:',
} as const;
const ALL = 'link:';

export const LINK_SAVES_SCHEMA = v.record(v.pipe(v.string(), v.startsWith(ALL)), v.string());

const changes = signal(0);
window.addEventListener('storage', () => changes.value++);

/** Reading a signal is what has a component redrawn. */
const noteReader = (): number => changes.value;

/** The text of each save by its name. A component that asks is redrawn when they change. */
export function linkSaves(shelf: string = ALL): Record<string, string> {
  noteReader();
  return Object.fromEntries(latestNames(shelf).map((name) => [name, readLatest(name)!]));
}

/** Returns what puts the save back. */
export function removeLinkSave(name: string): () => void {
  const text = readLatest(name)!;
  removeLocal(name);
  changes.value++;
  return () => void replaceLocal(name, text);
}

function movesIn(text: string): string {
  return /"record":\{.*?"moves":"(\w*)"/.exec(text)?.[1] ?? '';
}

/** A game here gives way only to a later stage of itself. A save that differs is set aside. */
export function restoreLinkSave(name: string, text: string): Outcome {
  const here = readLatest(name);
  if (here === null) return restoreLocal(name, text);
  if (movesIn(here).startsWith(movesIn(text))) return restoreLocal(name, here);
  return movesIn(text).startsWith(movesIn(here)) ? restoreLocal(name, text) : restoreAside(text);
}
