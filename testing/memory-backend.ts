// A device's storage in memory, which several devices can share and a test can fill or cut off.
import type { Backend } from '../src/core/device.js';
import { fail, ok, type Result } from '../src/core/result.js';

export class MemoryBackend implements Backend {
  readonly texts: Map<string, string>;
  time = 1000;
  /** After so many more changes, storage takes no other. */
  changesLeft = Infinity;

  constructor(texts: Record<string, string> = {}) {
    this.texts = new Map(Object.entries(texts));
  }

  read(key: string): string | null {
    return this.texts.get(key) ?? null;
  }

  write(key: string, text: string, expected: string | null): Result<unknown> {
    if (this.read(key) !== expected) return fail('changed', 'It has changed.');
    return this.changesLeft-- > 0 ? ok(this.texts.set(key, text)) : fail('full', 'It is full.');
  }

  remove(key: string): void {
    if (this.changesLeft-- > 0) this.texts.delete(key);
  }

  keys(): string[] {
    return [...this.texts.keys()];
  }

  now(): number {
    return this.time;
  }
}
