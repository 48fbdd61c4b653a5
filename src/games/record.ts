// Reading the record of any game.
import * as v from 'valibot';
import { refusalOfNewer } from '../core/document.js';
import { MAX_RECORD_BYTES, NEWEST_RECORD_FORMAT, type GameRecord } from '../core/record.js';
import { fail, type Result } from '../core/result.js';
import { checkShape, parseJson } from '../core/schema.js';
import { strayField } from './record-fields.js';
import { findKind, GAME_KINDS } from './registry.js';

export const RECORD_SCHEMA = v.lazy(() =>
  v.variant(
    'game',
    GAME_KINDS.map(({ recordSchema }) => recordSchema),
  ),
) as v.GenericSchema<unknown, GameRecord>;

const NO_RECORD =
  'This is no game record. One looks like {"format":1,"game":"mancala","moves":"3625"}.';

/** Reads a record, or the record inside a saved game. Only a replay checks its moves. */
export function parseRecord(text: string): Result<GameRecord> {
  if (text.length > MAX_RECORD_BYTES)
    return fail('too-large', 'The game record is over the limit of 4 MB.');
  const data = parseJson(text, 'game record');
  if (!data.ok) return text.trimStart().startsWith('{') ? data : fail('damaged', NO_RECORD);
  const record = (data.value as { record?: unknown } | null)?.record ?? data.value;
  const refusal = refusalOfNewer('game record', NEWEST_RECORD_FORMAT, record);
  if (refusal) return refusal;
  const versioned = checkShape(v.looseObject({ format: v.number() }), record, 'game record');
  if (!versioned.ok) return versioned;
  const checked = checkShape(RECORD_SCHEMA, record, 'game record');
  const stray = checked.ok && strayField(versioned.value, checked.value);
  return stray ? fail('damaged', `The game record is damaged: ${stray}`) : checked;
}

export const GAME_NAME_SCHEMA = v.pipe(
  v.string(),
  v.check((name) => findKind(name) !== undefined, 'there is no such game'),
);
