// Finds the turns that store the most. In avalanche these run to dozens of bonus moves, which is
// further than an estimate looks.
import { optionsOf, type Option } from '../../engines/mancala/options.js';
import type { Work } from '../../engines/mancala/work.js';
import type { Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';

/** The positions looked at after each first move, and between two pauses. */
const MOST_POSITIONS = 10_000;
const POSITIONS_A_SLICE = 100;

export interface RichTurn {
  readonly pits: readonly number[];
  readonly gain: number;
  readonly after: Position;
}

function* richestFrom(move: Option, rules: Rules, seen: { count: number }): Work<RichTurn> {
  if (move.sign < 0) return { pits: [move.pit], gain: move.gain, after: move.after };
  if (++seen.count % POSITIONS_A_SLICE === 0) yield;
  let best: RichTurn | undefined;
  for (const next of optionsOf(move.after, rules).sort((a, b) => b.gain - a.gain)) {
    if (best && seen.count >= MOST_POSITIONS) break;
    const rest = yield* richestFrom(next, rules, seen);
    if (!best || rest.gain > best.gain) best = rest;
  }
  return { ...best!, pits: [move.pit, ...best!.pits], gain: move.gain + best!.gain };
}

/** For each pit that earns a bonus turn, the richest turn found that starts with it. */
export function* richestTurns(position: Position, rules: Rules): Work<RichTurn[]> {
  const turns: RichTurn[] = [];
  for (const move of optionsOf(position, rules).filter(({ sign }) => sign > 0))
    turns.push(yield* richestFrom(move, rules, { count: 0 }));
  return turns;
}
