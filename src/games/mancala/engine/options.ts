// The moves of a position as the real rules play them, for the few nodes at the top of a search.
import { unwrap } from '../../../core/result.js';
import { legalPits, opponentOf, storeOf, type Position, type Side } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { sow } from '../rules/sow.js';

/** One legal move. Its future gain is `gain + sign * (the future gain of after)`. */
export interface Option {
  readonly pit: number;
  readonly after: Position;
  /** What the move adds to its player's lead. */
  readonly gain: number;
  /** 1 when the same player moves again, and -1 when the turn passes. */
  readonly sign: 1 | -1;
}

/** A side's store minus the other's. A value is the mover's lead plus their future gain. */
export function leadOf(position: Position, side: Side = position.turn): number {
  return storeOf(position, side) - storeOf(position, opponentOf(side));
}

export function optionAt(position: Position, pit: number, rules: Rules): Option {
  const { position: after, events } = unwrap(sow(position, pit, rules));
  return {
    pit,
    after,
    gain: leadOf(after, position.turn) - leadOf(position),
    sign: events.some(({ type }) => type === 'bonus') ? 1 : -1,
  };
}

export function optionsOf(position: Position, rules: Rules): Option[] {
  return legalPits(position).map((pit) => optionAt(position, pit, rules));
}
