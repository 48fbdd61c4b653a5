// What a level may like about a move, apart from its worth.
import { unwrap } from '../../core/result.js';
import { legalPits, pitHole, type Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';
import { sow } from '../../games/mancala/sow.js';
import { optionAt } from './options.js';

/** How much of something a legal pit offers. */
export type Taste = (position: Position, pit: number, rules: Rules) => number;

export const handful: Taste = ({ holes, turn }, pit) => holes[pitHole(turn, pit)]!;

/** 1 for a bonus turn. */
export const bonus: Taste = (position, pit, rules) =>
  Number(optionAt(position, pit, rules).sign > 0);

const loot: Taste = (position, pit, rules) =>
  unwrap(sow(position, pit, rules)).events.find((event) => event.type === 'stole')?.count ?? 0;

function largestLoot(position: Position, rules: Rules): number {
  return Math.max(0, ...legalPits(position).map((pit) => loot(position, pit, rules)));
}

/** The largest steal that the move leaves to the opponent. */
export const exposure: Taste = (position, pit, rules) => {
  const { after, sign } = optionAt(position, pit, rules);
  return sign > 0 ? 0 : largestLoot(after, rules);
};

/** What the move steals, and the most that it threatens to steal next. */
export const menace: Taste = (position, pit, rules) => {
  const { holes } = optionAt(position, pit, rules).after;
  return loot(position, pit, rules) + largestLoot({ holes, turn: position.turn }, rules);
};

/** 1 for leaving the fullest pits alone. */
export const thrift: Taste = (position, pit, rules) =>
  Number(
    legalPits(position).some(
      (other) => handful(position, other, rules) > handful(position, pit, rules),
    ),
  );
