// A small versioned value in localStorage, as a signal that all tabs agree on.
import { signal } from '@preact/signals';
import type * as v from 'valibot';
import { parseStored } from '../../../core/stored.js';
import { readLocal, setAside, watchLocal, writeLocal } from './local.js';

/** Reading `value` subscribes, as with any signal. */
export interface StoredValue<Value> {
  readonly value: Value;
  /** Changes some fields. Where storage fails, the change still holds until the page closes. */
  update(changes: Partial<Value> | ((current: Value) => Partial<Value>)): void;
}

/** The name of a value whose last change was not stored, because a newer tiltsow's is in its place. */
export const heldByNewer = signal<string | undefined>(undefined);

/** The value stored under a name, or `initial`. A damaged one is set aside, and a newer one left alone. */
export function storedValue<Value extends { format: 1 }>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): StoredValue<Value> {
  const current = signal(initial);
  let lastSeen: string | null = null;
  let isNewer = false;
  const refresh = (): void => {
    const text = readLocal(name);
    if (text === null) isNewer = false;
    if (text === null || text === lastSeen) return;
    lastSeen = text;
    const parsed = parseStored(schema, text, name);
    isNewer = !parsed.ok && parsed.error.code === 'newer-format';
    if (parsed.ok) current.value = parsed.value;
    else if (!isNewer) setAside(name, text);
  };
  refresh();
  watchLocal(name, refresh);
  return {
    get value() {
      return current.value;
    },
    update(changes) {
      refresh();
      current.value = {
        ...current.peek(),
        ...(typeof changes === 'function' ? changes(current.peek()) : changes),
      };
      const text = JSON.stringify(current.peek());
      if (isNewer) heldByNewer.value = name;
      else if (writeLocal(name, text).ok) lastSeen = text;
    },
  };
}
