// The record of an Oware game: `{"format":1,"game":"oware","moves":"6625"}`.
import * as v from 'valibot';
import { RECORD_FIELDS, RECORD_FORMAT, unknownRule } from '../../../core/record.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { resume, startTimeline } from '../../../core/timeline.js';
import type { TwoPlayerRecord } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/sowing-notation.js';
import { OWARE_GAME } from './game.js';
import { parseState, type OwareTimeline } from './notation.js';
import { startPosition } from './position.js';

export type { OwareTimeline };

/** Each move is the number of a pit. A `start` may carry moves, which then count for repetition. */
export interface OwareRecord extends TwoPlayerRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: 'oware';
}

/** Oware has no house rules, so any is refused. */
export const RULES_SCHEMA = v.strictObject({}, unknownRule);

export const OWARE_RECORD_SCHEMA = v.object({
  ...RECORD_FIELDS,
  game: v.literal('oware'),
  rules: v.optional(RULES_SCHEMA),
  start: v.optional(v.string()),
});

export function owareRecord(moves = '', start?: string): OwareRecord {
  return { format: RECORD_FORMAT, game: 'oware', ...(start !== undefined && { start }), moves };
}

export function replayOware({ start, moves }: OwareRecord): Result<OwareTimeline> {
  const first = start === undefined ? ok(startPosition()) : parseState(start);
  if (!first.ok) return fail(first.error.code, say.badStart({ cause: first.error.message }));
  return resume(startTimeline(OWARE_GAME, first.value), moves);
}
