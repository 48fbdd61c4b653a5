// What terminal play remembers between games: the last names, and autoplay's speed.
import * as v from 'valibot';
import { plainDocument } from '../../core/document.js';
import { wholeNumber } from '../../core/stored.js';
import { NAME_SCHEMA } from '../../scores/name.js';
import { Remembered } from './remembered.js';

const SHAPE = v.object({
  name: v.fallback(NAME_SCHEMA, 'Player'),
  /** The second of two people at Mancala. */
  opponent: v.fallback(NAME_SCHEMA, 'Player 2'),
  /** 1 is the slowest. */
  autoplaySpeed: v.fallback(wholeNumber(1), 2),
});

export type Preferences = Readonly<v.InferOutput<typeof SHAPE>>;

export class PreferenceStore extends Remembered<Preferences> {
  constructor() {
    super('preferences', plainDocument('preferences', SHAPE), v.parse(SHAPE, {}));
  }
}
