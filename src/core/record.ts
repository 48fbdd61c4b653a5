// What every game record shares: its version, its limits and its list of moves.
import * as v from 'valibot';

export const RECORD_FORMAT = 1;
/** Format 2 is that of a 2048 game which lists its tiles. Every other record has format 1. */
export const NEWEST_RECORD_FORMAT = 2;
export const MAX_RECORD_BYTES = 4 * 2 ** 20;
export const MAX_RECORD_MOVES = 1_000_000;

/** What the record of any game has. Everything about a game follows from its record. */
export interface GameRecord {
  readonly format: number;
  readonly game: string;
  /** The house rules. Any that are left out have their defaults. */
  readonly rules?: object;
  /** An edited position to begin from. */
  readonly start?: unknown;
  /** A letter for each move. */
  readonly moves: string;
}

export const RECORD_FIELDS = {
  format: v.literal(RECORD_FORMAT),
  moves: v.pipe(
    v.string(),
    v.maxLength(MAX_RECORD_MOVES, 'a record holds at most 1,000,000 moves'),
  ),
};

/** The message of a strict schema of house rules. */
export function unknownRule({ expected, message }: v.StrictObjectIssue): string {
  return expected === 'never' ? 'this tiltsow has no such house rule' : message;
}
