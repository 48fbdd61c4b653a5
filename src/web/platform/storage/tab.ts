// Work in hand that belongs to one tab, and outlives a reload or Back there.
import type * as v from 'valibot';
import { parseStored } from '../../../core/stored.js';

/** What this tab keeps under a name, if it can be read. */
export function readTab<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    const kept = parseStored(schema, sessionStorage.getItem(`tiltsow:${name}`) ?? '', name);
    return kept.ok ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value, or with null forgets it. */
export function writeTab(name: string, value: object | null): void {
  try {
    sessionStorage.setItem(`tiltsow:${name}`, JSON.stringify(value && { format: 1, ...value }));
  } catch {
    // With storage blocked, the work lasts as long as the screen.
  }
}
