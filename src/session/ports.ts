// What a front end supplies so that a game can be saved, scored and kept.
import type { Result } from '../core/result.js';
import type { ScoreEntry } from '../scores/entry.js';
import type { KeptGame } from './kept-game.js';

/** Where one game in progress is stored. Synchronous, so that a move is saved before it is shown. */
export interface SaveSlot {
  /** Null when nothing is stored, or the storage cannot be read. */
  read(): string | null;
  /** Where writers can overlap, fails with `changed` if the slot is not as last read or written. */
  write(text: string): Result<unknown>;
  /** Keeps a copy of a damaged save somewhere else. */
  setAside(text: string): Result<unknown>;
}

/** Storage, time and chance for a session. */
export interface PlayPorts {
  readonly slot: SaveSlot;
  /** Resolves true once the entries are safe. Anything else, and they are offered again later. */
  addScores(entries: readonly ScoreEntry[]): Promise<boolean>;
  /** Resolves true once the game is safe. A later game with the same id replaces it. */
  keepGame(game: KeptGame): Promise<boolean>;
  /** Random letters and digits, for ids and seeds. */
  newId(): string;
  /** The time as ISO 8601 text. */
  now(): string;
}
