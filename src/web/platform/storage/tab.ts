// Work in hand that belongs to one tab, and outlives a reload or Back there.
import type * as v from 'valibot';
import { documentText, parseDocument, plainDocument } from '../../../core/document.js';
import { placeOf } from '../../../player/profiles/scope.js';
import { PROFILE_HERE } from './device.js';

interface TabValue<Value> {
  read(): Value | undefined;
  /** Null forgets it. */
  write(value: Record<keyof Value, unknown> | null): void;
}

/** A draft that cannot be read counts as none, and no copy of it is set aside. */
export function tabValue<Value extends object>(
  name: string,
  shape: v.GenericSchema<unknown, Value>,
): TabValue<Value> {
  const type = plainDocument(name, shape);
  const key = `tiltsow:${placeOf(PROFILE_HERE, name)}`;
  return {
    read() {
      try {
        const kept = parseDocument(type, sessionStorage.getItem(key) ?? '');
        return kept.ok ? kept.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        sessionStorage.setItem(key, value ? documentText<object>(type, value) : 'null');
      } catch {
        // With storage blocked, the work lasts as long as the screen.
      }
    },
  };
}
