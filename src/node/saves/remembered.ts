// A small value that terminal play keeps in a file of its own.
import type { DocumentType } from '../../core/document.js';
import { StoredDocument } from '../../core/stored-document.js';
import { fileSlot } from './slot.js';

/** `saves/NAME.json`. Without a file that can be used, values last for this run only. */
export class Remembered<Value extends object> {
  private readonly stored: StoredDocument<Value>;

  constructor(
    name: string,
    type: DocumentType<Value>,
    public current: Value,
  ) {
    this.stored = new StoredDocument(type, fileSlot(name));
    this.catchUp();
  }

  /** Changes some fields, and keeps whatever another terminal has changed. False if it is not stored. */
  remember(changes: Partial<Value> | ((current: Value) => Partial<Value>)): boolean {
    this.catchUp();
    this.current = {
      ...this.current,
      ...(typeof changes === 'function' ? changes(this.current) : changes),
    };
    return this.stored.push(this.current).ok;
  }

  private catchUp(): void {
    const found = this.stored.pull();
    if (found.kind === 'value') this.current = found.value;
    // Left in place, it would be copied again at every start.
    if (found.kind === 'set-aside') this.stored.push(this.current);
  }
}
