// The record of a Mancala game, and replaying one.
import * as v from 'valibot';
import { RECORD_FIELDS, RECORD_FORMAT } from '../../core/record.js';
import { fail, ok, type Result } from '../../core/result.js';
import { resume, startTimeline } from '../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from './game.js';
import { parsePosition } from './notation.js';
import { RULES_SCHEMA, startPosition, type Rules } from './rules.js';

/** Everything that a Mancala game follows from. */
export interface MancalaRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: 'mancala';
  readonly rules?: Partial<Rules>;
  /** A position that replaces the usual start. */
  readonly start?: string;
  /** The pit number of each move. */
  readonly moves: string;
}

/** Checks the shape of a `MancalaRecord`; only a replay checks its moves. */
export const MANCALA_RECORD_SCHEMA = v.object({
  ...RECORD_FIELDS,
  game: v.literal('mancala'),
  rules: v.optional(RULES_SCHEMA),
  start: v.optional(v.string()),
});

/** The record of a game under these rules. */
export function mancalaRecord(rules: Partial<Rules>, moves = '', start?: string): MancalaRecord {
  return {
    format: RECORD_FORMAT,
    game: 'mancala',
    rules,
    ...(start === undefined ? {} : { start }),
    moves,
  };
}

/** Plays a record through. */
export function replayMancala({ rules, start, moves }: MancalaRecord): Result<MancalaTimeline> {
  const first = start === undefined ? ok(startPosition(rules)) : parsePosition(start);
  if (!first.ok)
    return fail(first.error.code, `The record's start cannot be read. ${first.error.message}`);
  return resume(startTimeline(mancalaGame(rules), first.value), moves);
}
