// Seeded Mancala games under several rules, all small enough to be proven.
import { createDice } from '../../../src/core/random.js';
import { unwrap } from '../../../src/core/result.js';
import { fallibleMove, type FallibleLevel } from '../../../src/games/mancala/engine/levels.js';
import { formatPosition } from '../../../src/games/mancala/rules/notation.js';
import { isOver, stonesInPlay, type Position } from '../../../src/games/mancala/rules/position.js';
import { mancalaRecord, type MancalaRecord } from '../../../src/games/mancala/rules/record.js';
import {
  completeRules,
  startPosition,
  type Rules,
} from '../../../src/games/mancala/rules/rules.js';
import { sow } from '../../../src/games/mancala/rules/sow.js';

export interface Variant {
  readonly rules: Partial<Rules>;
  /** The record begins once no more stones than this are in play. */
  readonly stones: number;
  readonly pie?: boolean;
}

export const LEVELS: readonly FallibleLevel[] = ['beginner', 'casual', 'strong', 'expert'];

const THREE_STONES: Variant = { rules: { stones: 3 }, stones: 36 };
const FOUR_STONES: Variant = { rules: {}, stones: 36 };

/** Taken in turn. */
export const VARIANTS: readonly Variant[] = [
  THREE_STONES,
  FOUR_STONES,
  { rules: { stones: 3, emptyCapture: true }, stones: 32 },
  THREE_STONES,
  { rules: { leftovers: 'emptier' }, stones: 30 },
  { ...THREE_STONES, pie: true },
  FOUR_STONES,
  { rules: { stones: 5, leftovers: 'nobody' }, stones: 30 },
  THREE_STONES,
  { rules: { stones: 3, mode: 'avalanche' }, stones: 22 },
];

/** The first moves are random, so that no two games are alike. */
const RANDOM_OPENING = 3;

export function mancalaGameOf(variant: Variant, level: FallibleLevel, seed: string): MancalaRecord {
  const rules = completeRules(variant.rules);
  let start: Position | undefined;
  let moves = '';
  for (let position = startPosition(rules), move = 0; !isOver(position); move++) {
    if (stonesInPlay(position) <= variant.stones) start ??= position;
    const { pit } = fallibleMove(position, rules, move < RANDOM_OPENING ? 'beginner' : level, seed);
    position = unwrap(sow(position, pit, rules)).position;
    if (start) moves += pit;
  }
  if (!start) return mancalaGameOf(variant, level, `${seed} again`);
  const record = mancalaRecord(variant.rules, moves, formatPosition(start));
  return variant.pie ? { ...record, pie: true, swapped: createDice(seed).int(2) === 1 } : record;
}
