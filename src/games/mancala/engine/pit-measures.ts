// What can be counted about a pit without a search: its stones, its bonus turn and its steals.
import { unwrap } from '../../../core/result.js';
import { legalPits, pitHole, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { sow } from '../rules/sow.js';
import { optionAt } from './options.js';

/** Gives a number for a legal pit. */
export type PitMeasure = (position: Position, pit: number, rules: Rules) => number;

export const stonesSown: PitMeasure = ({ holes, turn }, pit) => holes[pitHole(turn, pit)]!;

/** 1 for a bonus turn. */
export const bonusTurn: PitMeasure = (position, pit, rules) =>
  Number(optionAt(position, pit, rules).sign > 0);

const stolen: PitMeasure = (position, pit, rules) =>
  unwrap(sow(position, pit, rules)).events.find((event) => event.type === 'stole')?.count ?? 0;

function largestSteal(position: Position, rules: Rules): number {
  return Math.max(0, ...legalPits(position).map((pit) => stolen(position, pit, rules)));
}

/** The largest steal that the move leaves to the opponent. */
export const stealLeftOpen: PitMeasure = (position, pit, rules) => {
  const { after, sign } = optionAt(position, pit, rules);
  return sign > 0 ? 0 : largestSteal(after, rules);
};

/** What the move steals, and the most that it threatens to steal next. */
export const stealAndThreat: PitMeasure = (position, pit, rules) => {
  const { holes } = optionAt(position, pit, rules).after;
  return stolen(position, pit, rules) + largestSteal({ holes, turn: position.turn }, rules);
};

/** 1 for leaving the fullest pits alone. */
export const sparesFullest: PitMeasure = (position, pit, rules) =>
  Number(
    legalPits(position).some(
      (other) => stonesSown(position, other, rules) > stonesSown(position, pit, rules),
    ),
  );
