// The one policy for what is stored: damaged is set aside, newer is left alone, older is migrated.
import { nextRow, NO_ROW, readRow, rowData, timesOf, type Row } from './collection.js';
import type { DocumentType } from './document.js';
import { fail, type Failure, type Result } from './result.js';

/** Where one row is stored. Synchronous, so that a move is saved before it is shown. */
export interface Slot {
  /** Null when nothing is stored, or the storage cannot be read. */
  read(): string | null;
  /** Where writers can overlap, fails with `changed` if the slot is not as last read or written. */
  write(text: string): Result<unknown>;
  /** Keeps a copy of damaged text somewhere else. */
  setAside(text: string): Result<unknown>;
  /** Milliseconds since 1970. */
  now(): number;
}

/** The result of reading a slot. A newer document is `left-alone`, as is one that cannot be copied. */
export type Found<Value> =
  | { readonly kind: 'nothing-new' }
  | { readonly kind: 'value'; readonly value: Value }
  | { readonly kind: 'set-aside' | 'left-alone'; readonly cause: Failure };

/** A document in a slot that other windows may write too. */
export class StoredDocument<Value> {
  /** As last pulled or pushed, even if storage did not take it. */
  row: Row<Value> = NO_ROW;
  /** Why the stored text must not be overwritten, as of the last `pull`. */
  leftAlone: Failure | null = null;
  private lastSeen: string | null = null;
  /** The text of the last write, if it failed. A slot may hold that in memory, and give it back. */
  private refused: string | undefined;

  constructor(
    private readonly type: DocumentType<Value>,
    private readonly slot: Slot,
  ) {}

  /** Reads what others have stored since the last `pull` or `push`. Never writes to the slot. */
  pull(): Found<Value> {
    const text = this.slot.read();
    if (text === this.lastSeen || text === this.refused) return { kind: 'nothing-new' };
    this.lastSeen = text;
    this.refused = undefined;
    this.leftAlone = null;
    const read = text === null ? { ok: true as const, value: NO_ROW } : readRow(this.type, text);
    if (read.ok) {
      this.row = read.value;
      const { value } = this.row;
      return value === null ? { kind: 'nothing-new' } : { kind: 'value', value };
    }
    const cause = read.error;
    if (cause.code !== 'newer-format' && this.slot.setAside(text!).ok)
      return { kind: 'set-aside', cause };
    this.leftAlone = cause;
    return { kind: 'left-alone', cause };
  }

  /**
   * Writes in the current format; `pull` first. Null deletes. `oldFields` keep the times that they
   * had. Fails with `left-alone`, or as the slot does.
   */
  push(value: Value | null, oldFields: readonly string[] = []): Result<unknown> {
    const next = nextRow(this.row, value, this.slot.now());
    this.row = { ...next, fieldTimes: timesOf(oldFields, () => this.row, next.changedAt) };
    if (this.leftAlone) return fail('left-alone', this.leftAlone.message);
    const text = JSON.stringify(rowData(this.type, this.row));
    const written = this.slot.write(text);
    if (written.ok) this.lastSeen = text;
    // After `changed`, the same text in the slot is another window's write, and must be read.
    this.refused = written.ok || written.error.code === 'changed' ? undefined : text;
    return written;
  }
}
