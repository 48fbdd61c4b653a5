// The one policy for what is stored: damaged is set aside, newer is left alone, older is migrated.
import { documentText, parseDocument, type DocumentType } from './document.js';
import { fail, type Failure, type Result } from './result.js';

/** Where one document is stored. Synchronous, so that a move is saved before it is shown. */
export interface Slot {
  /** Null when nothing is stored, or the storage cannot be read. */
  read(): string | null;
  /** Where writers can overlap, fails with `changed` if the slot is not as last read or written. */
  write(text: string): Result<unknown>;
  /** Keeps a copy of damaged text somewhere else. */
  setAside(text: string): Result<unknown>;
}

/** What a look at a slot found. A newer document is `left-alone`, as is one that cannot be copied. */
export type Found<Value> =
  | { readonly kind: 'nothing-new' }
  | { readonly kind: 'value'; readonly value: Value }
  | { readonly kind: 'set-aside' | 'left-alone'; readonly cause: Failure };

/** A document in a slot that other windows may write too. */
export class StoredDocument<Value> {
  /** Why the stored text must not be overwritten, as of the last `pull`. */
  leftAlone: Failure | null = null;
  private lastSeen: string | null = null;

  constructor(
    private readonly type: DocumentType<Value>,
    private readonly slot: Slot,
  ) {}

  /** Reads what others have stored since the last `pull` or `push`. Never writes to the slot. */
  pull(): Found<Value> {
    const text = this.slot.read();
    if (text === this.lastSeen) return { kind: 'nothing-new' };
    this.lastSeen = text;
    this.leftAlone = null;
    if (text === null) return { kind: 'nothing-new' };
    const parsed = parseDocument(this.type, text);
    if (parsed.ok) return { kind: 'value', value: parsed.value };
    const cause = parsed.error;
    if (cause.code !== 'newer-format' && this.slot.setAside(text).ok)
      return { kind: 'set-aside', cause };
    this.leftAlone = cause;
    return { kind: 'left-alone', cause };
  }

  /** Writes in the current format; `pull` first. Fails with `left-alone`, or as the slot does. */
  push(value: Value): Result<unknown> {
    if (this.leftAlone) return fail('left-alone', this.leftAlone.message);
    const text = documentText(this.type, value);
    const written = this.slot.write(text);
    if (written.ok) this.lastSeen = text;
    return written;
  }
}
