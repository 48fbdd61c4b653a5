// One line of the high scores.
import type { GameName } from '../core/game.js';

/** A player's result in one game. */
export interface ScoreEntry {
  readonly game: GameName;
  /** What the entry is ranked within: a 2048 size or a set of house rules. */
  readonly variant: string;
  readonly name: string;
  readonly score: number;
  /** The computer's level; empty when there was no computer. */
  readonly level: string;
  /** True when undo or a hint was used. */
  readonly assisted: boolean;
  /** An ISO 8601 time in UTC. */
  readonly date: string;
  /** A later entry with the same id replaces this one. */
  readonly id: string;
}

/** The id of the entry for one seat of one game. */
export function entryId(gameId: string, seat: 'south' | 'north' | 'solo'): string {
  return `${gameId}:${seat}`;
}

/** The id of the game behind an entry. */
export function gameIdOf(entry: ScoreEntry): string {
  return entry.id.replace(/:[^:]*$/, '');
}
