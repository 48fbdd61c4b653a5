// A small versioned value in localStorage, as a signal that all tabs agree on.
import { signal } from '@preact/signals';
import type * as v from 'valibot';
import { parseStored } from '../../core/stored.js';
import { readLocal, setAside, watchLocal, writeLocal } from './local.js';

/** Reading `value` subscribes, as with any signal. */
export interface StoredValue<Value> {
  readonly value: Value;
  /** Changes some fields. Where storage fails, the change still holds until the page closes. */
  update(changes: Partial<Value> | ((current: Value) => Partial<Value>)): void;
}

/** The value stored under a name, or `initial`. Text that cannot be read is set aside first. */
export function storedValue<Value extends { format: 1 }>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): StoredValue<Value> {
  const current = signal(initial);
  let lastSeen: string | null = null;
  const refresh = (): void => {
    const text = readLocal(name);
    if (text === null || text === lastSeen) return;
    lastSeen = text;
    const parsed = parseStored(schema, text, name);
    if (parsed.ok) current.value = parsed.value;
    else setAside(name, text);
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
      if (writeLocal(name, text).ok) lastSeen = text;
    },
  };
}
