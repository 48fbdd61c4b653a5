// What terminal play remembers between games: the last names, and autoplay's speed.
import * as v from 'valibot';
import { parseStored, wholeNumber } from '../../core/stored.js';
import { checkName } from '../../scores/name.js';
import { fileSlot } from './slot.js';

/** The remembered values. */
export interface Preferences {
  readonly name: string;
  /** The second of two people at Mancala. */
  readonly opponent: string;
  /** 1 is the slowest. */
  readonly autoplaySpeed: number;
}

const DEFAULTS: Preferences = { name: 'Player', opponent: 'Player 2', autoplaySpeed: 2 };

const NAME = v.pipe(
  v.string(),
  v.check((name) => checkName(name).ok),
);
const SCHEMA = v.object({
  format: v.literal(1),
  name: v.fallback(NAME, DEFAULTS.name),
  opponent: v.fallback(NAME, DEFAULTS.opponent),
  autoplaySpeed: v.fallback(wholeNumber(1), DEFAULTS.autoplaySpeed),
});

/** `saves/preferences.json`. Without a file that can be used, values last for this run only. */
export class PreferenceStore {
  private readonly slot = fileSlot('preferences');
  private values = DEFAULTS;
  private isNewerFormat = false;

  constructor() {
    this.load();
  }

  get current(): Preferences {
    return this.values;
  }

  /** Changes some values, and keeps whatever another terminal has changed meanwhile. */
  remember(changes: Partial<Preferences>): void {
    this.load();
    this.values = { ...this.values, ...changes };
    if (!this.isNewerFormat) this.slot.write(JSON.stringify({ format: 1, ...this.values }));
  }

  private load(): void {
    const stored = parseStored(SCHEMA, this.slot.read() ?? '', 'preferences');
    this.isNewerFormat = !stored.ok && stored.error.code === 'newer-format';
    if (stored.ok) this.values = stored.value;
  }
}
