// What terminal play remembers between games: the last names, and autoplay's speed.
import * as v from 'valibot';
import { plainDocument } from '../../core/document.js';
import { StoredDocument } from '../../core/stored-document.js';
import { wholeNumber } from '../../core/stored.js';
import { NAME_SCHEMA } from '../../scores/name.js';
import { fileSlot } from './slot.js';

const SHAPE = v.object({
  name: v.fallback(NAME_SCHEMA, 'Player'),
  /** The second of two people at Mancala. */
  opponent: v.fallback(NAME_SCHEMA, 'Player 2'),
  /** 1 is the slowest. */
  autoplaySpeed: v.fallback(wholeNumber(1), 2),
});

export type Preferences = Readonly<v.InferOutput<typeof SHAPE>>;

/** `saves/preferences.json`. Without a file that can be used, values last for this run only. */
export class PreferenceStore {
  current: Preferences = v.parse(SHAPE, {});
  private readonly stored = new StoredDocument(
    plainDocument('preferences', SHAPE),
    fileSlot('preferences'),
  );

  constructor() {
    this.catchUp();
  }

  /** Changes some values, and keeps whatever another terminal has changed meanwhile. */
  remember(changes: Partial<Preferences>): void {
    this.catchUp();
    this.current = { ...this.current, ...changes };
    this.stored.push(this.current);
  }

  private catchUp(): void {
    const found = this.stored.pull();
    if (found.kind === 'value') this.current = found.value;
    // Left in place, it would be copied again at every start.
    if (found.kind === 'set-aside') this.stored.push(this.current);
  }
}
