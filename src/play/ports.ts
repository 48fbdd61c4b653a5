// What a front end supplies so that a game can be saved, scored and kept.
import type { ScoreEntry } from '../scores/entry.js';
import type { KeptGame } from './kept-game.js';
import type { Save } from './save.js';
import type { Store } from './store.js';

/** The finished games of one device. */
export interface History {
  /** Resolves true once the game is safe. A later game with the same id replaces it. */
  keep(game: KeptGame): Promise<boolean>;
  /** Those that can be read, newest first. */
  list(): Promise<KeptGame[]>;
}

export interface PlayPorts<Play> {
  readonly store: Store<Save<Play>>;
  readonly history: History;
  /** Resolves true once the entries are safe. Anything else, and they are offered again later. */
  addScores(entries: readonly ScoreEntry[]): Promise<boolean>;
  /** Random letters and digits, for ids and seeds. */
  newId(): string;
  /** ISO 8601 text. */
  now(): string;
}
