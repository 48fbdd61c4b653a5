// The link that carries a Mancala game from one player to the other.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.js';
import { wholeNumber } from '../../core/stored.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import {
  mancalaRecord,
  replayMancala,
  withFairness,
  type MancalaRecord,
} from '../../games/mancala/record.js';
import { completeRules, DEFAULT_RULES, RULES_SCHEMA } from '../../games/mancala/rules.js';
import { NAME_SCHEMA } from '../../scores/name.js';
import { MAX_LINK_MOVES, pack, TOO_MANY_MOVES, unpack, type Packing } from './packing.js';

export interface TurnLink {
  /** Shared by a game and its rematches. */
  readonly series: string;
  /** 1, and one more for each rematch. */
  readonly round: number;
  /** The seat of the player who made the link. */
  readonly sender: number;
  /** South first. Empty for an invited player who has no name yet. */
  readonly names: readonly string[];
  readonly record: MancalaRecord;
}

export interface OpenedTurn extends TurnLink {
  readonly timeline: MancalaTimeline;
}

export const SERIES_SCHEMA = v.pipe(v.string(), v.regex(/^[a-z\d]{1,20}$/));
export const NAMES_SCHEMA = v.pipe(v.array(v.union([v.literal(''), NAME_SCHEMA])), v.length(2));

const FIELDS = v.tuple([
  SERIES_SCHEMA,
  wholeNumber(1),
  wholeNumber(0, 1),
  NAMES_SCHEMA,
  RULES_SCHEMA,
  v.string(),
]);

const PACKING: Packing<v.InferOutput<typeof FIELDS>> = {
  path: '/turn',
  letters: '123456',
  schema: FIELDS,
};

export function formatTurnLink({ series, round, sender, names, record }: TurnLink): string {
  const houseRules = Object.entries(completeRules(record.rules)).filter(
    ([rule, value]) => value !== DEFAULT_RULES[rule as keyof typeof DEFAULT_RULES],
  );
  return pack(PACKING, {
    fields: [series, round, sender, [...names], Object.fromEntries(houseRules), record.start ?? ''],
    moves: record.moves,
  });
}

/** Reads a link's query, and replays its game. */
export function parseTurnLink(query: string): Result<OpenedTurn> {
  const packed = unpack(PACKING, query);
  if (!packed.ok) return packed;
  const { fields, moves } = packed.value;
  if (moves.length > MAX_LINK_MOVES) return TOO_MANY_MOVES;
  const [series, round, sender, names, rules, start] = fields;
  const given = mancalaRecord(completeRules(rules), moves, start || undefined);
  const record = withFairness(given, { randomStart: start !== '' });
  const timeline = replayMancala(record);
  if (!timeline.ok)
    return fail('illegal', `The game in this link breaks the rules. ${timeline.error.message}`);
  return ok({ series, round, sender, names, record, timeline: timeline.value });
}
