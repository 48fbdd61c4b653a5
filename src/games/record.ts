// Reading the record of either game.
import * as v from 'valibot';
import { MAX_RECORD_BYTES } from '../core/record.js';
import { fail, type Result } from '../core/result.js';
import { checkStored, parseJson } from '../core/stored.js';
import { RECORD_2048_SCHEMA, type Record2048 } from './2048/record.js';
import { MANCALA_RECORD_SCHEMA, type MancalaRecord } from './mancala/record.js';

/** The record of either game. */
export type GameRecord = Record2048 | MancalaRecord;

/** Checks the shape of a `GameRecord`. */
export const RECORD_SCHEMA = v.variant('game', [RECORD_2048_SCHEMA, MANCALA_RECORD_SCHEMA]);

/** Reads a record, or the record inside a saved game. Only a replay checks its moves. */
export function parseRecord(text: string): Result<GameRecord> {
  if (text.length > MAX_RECORD_BYTES)
    return fail('too-large', 'The game record is over the limit of 4 MB.');
  const data = parseJson(text, 'game record');
  if (!data.ok) return data;
  const wrapped = (data.value as { record?: unknown } | null)?.record;
  return checkStored(RECORD_SCHEMA, wrapped ?? data.value, 'game record');
}
