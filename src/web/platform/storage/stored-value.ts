// A small versioned value in localStorage, as a signal that all tabs agree on.
import { signal } from '@preact/signals';
import type { DocumentType } from '../../../core/document.js';
import { StoredDocument } from '../../../core/stored-document.js';
import { localSlot, watchLocal } from './local.js';

type Changes<Value> = Partial<Value> | ((current: Value) => Partial<Value>);

/** Reading `value` subscribes, as with any signal. */
export interface StoredValue<Value> {
  readonly value: Value;
  /** Changes some fields. Where storage fails, the change still holds until the page closes. */
  update(changes: Changes<Value>): void;
  /** As `update`, and says whether storage took it. */
  store(changes: Changes<Value>): boolean;
}

/** The name of a value whose last change was not stored, because a newer tiltsow's is in its place. */
export const heldByNewer = signal<string | undefined>(undefined);

export function storedValue<Value extends object>(
  name: string,
  type: DocumentType<Value>,
  initial: Value,
): StoredValue<Value> {
  const current = signal(initial);
  const stored = new StoredDocument(type, localSlot(name));
  const refresh = (): void => {
    const found = stored.pull();
    if (found.kind === 'value') current.value = found.value;
  };
  refresh();
  watchLocal(name, refresh);
  const store = (changes: Changes<Value>): boolean => {
    refresh();
    current.value = {
      ...current.peek(),
      ...(typeof changes === 'function' ? changes(current.peek()) : changes),
    };
    const written = stored.push(current.peek());
    if (stored.leftAlone?.code === 'newer-format') heldByNewer.value = name;
    return written.ok;
  };
  return {
    get value() {
      return current.value;
    },
    update: (changes) => void store(changes),
    store,
  };
}
