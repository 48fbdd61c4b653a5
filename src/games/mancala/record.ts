// The record of a Mancala game, and replaying one.
import * as v from 'valibot';
import { RECORD_FIELDS, RECORD_FORMAT } from '../../core/record.js';
import { fail, ok, type Result } from '../../core/result.js';
import { resume, startTimeline } from '../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from './game.js';
import { parsePosition } from './notation.js';
import { RULES_SCHEMA, startPosition, type Rules } from './rules.js';

export interface MancalaRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: 'mancala';
  readonly rules?: Partial<Rules>;
  /** A position that replaces the usual start. */
  readonly start?: string;
  /** `start` was drawn by lot, and not set up by hand. */
  readonly randomStart?: boolean;
  /** The second player may swap sides after the first turn. */
  readonly pie?: boolean;
  /** They did, so the first turn was played by whoever has the other side now. */
  readonly swapped?: boolean;
  /** The pit number of each move. */
  readonly moves: string;
}

export const MANCALA_RECORD_SCHEMA = v.object({
  ...RECORD_FIELDS,
  game: v.literal('mancala'),
  rules: v.optional(RULES_SCHEMA),
  start: v.optional(v.string()),
  randomStart: v.optional(v.boolean()),
  pie: v.optional(v.boolean()),
  swapped: v.optional(v.boolean()),
});

export function mancalaRecord(rules: Partial<Rules>, moves = '', start?: string): MancalaRecord {
  return {
    format: RECORD_FORMAT,
    game: 'mancala',
    rules,
    ...(start === undefined ? {} : { start }),
    moves,
  };
}

/** What evens out the advantage of moving first. */
export type Fairness = Pick<MancalaRecord, 'pie' | 'randomStart'>;

/** Only what is switched on is spelt out. */
export function withFairness(record: MancalaRecord, { pie, randomStart }: Fairness): MancalaRecord {
  return { ...record, ...(randomStart && { randomStart }), ...(pie && { pie }) };
}

/** The game began from a position that someone set up. */
export function isEdited({ start, randomStart }: MancalaRecord): boolean {
  return start !== undefined && !randomStart;
}

export function replayMancala({ rules, start, moves }: MancalaRecord): Result<MancalaTimeline> {
  const first = start === undefined ? ok(startPosition(rules)) : parsePosition(start);
  if (!first.ok)
    return fail(first.error.code, `The record's start cannot be read. ${first.error.message}`);
  return resume(startTimeline(mancalaGame(rules), first.value), moves);
}
