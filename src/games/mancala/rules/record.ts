// The record of a Mancala game, and replaying one.
import * as v from 'valibot';
import { RECORD_FIELDS, RECORD_FORMAT } from '../../../core/record.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { resume, startTimeline } from '../../../core/timeline.js';
import type { TwoPlayerRecord } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/sowing-notation.js';
import { mancalaGame, type MancalaTimeline } from './game.js';
import { parsePosition } from './notation.js';
import { RULES_SCHEMA, startPosition, type Rules } from './rules.js';

/** Each move is the number of a pit. */
export interface MancalaRecord extends TwoPlayerRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: 'mancala';
  readonly rules?: Partial<Rules>;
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

export function replayMancala({ rules, start, moves }: MancalaRecord): Result<MancalaTimeline> {
  const first = start === undefined ? ok(startPosition(rules)) : parsePosition(start);
  if (!first.ok) return fail(first.error.code, say.badStart({ cause: first.error.message }));
  return resume(startTimeline(mancalaGame(rules), first.value), moves);
}
