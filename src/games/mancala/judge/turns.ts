// A line of Mancala moves, grouped into whole turns.
import { unwrap } from '../../../core/result.js';
import { legalPits, opponentOf, ownerOf, type Position, type Side } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { sow, type MancalaEvent } from '../rules/sow.js';

/** Everything that one player does before the other moves: a move and its bonus moves. */
export interface Turn {
  readonly side: Side;
  readonly pits: readonly number[];
  readonly events: readonly MancalaEvent[];
  readonly before: Position;
  readonly after: Position;
}

export function pitsOf(moves: string): number[] {
  return Array.from(moves, Number);
}

/** The turns of a legal line. The last is cut short if the line ends on a bonus. */
export function turnsOf(start: Position, line: readonly number[], rules?: Partial<Rules>): Turn[] {
  const turns: Turn[] = [];
  for (const pit of line) {
    const before = turns.at(-1)?.after ?? start;
    const { position: after, events } = unwrap(sow(before, pit, rules));
    const open = turns.at(-1)?.side === before.turn ? turns.pop() : undefined;
    turns.push(
      open
        ? { ...open, pits: [...open.pits, pit], events: [...open.events, ...events], after }
        : { side: before.turn, pits: [pit], events, before, after },
    );
  }
  return turns;
}

/** Counted as the game announces a steal: all that goes to the store, the stealing stone included. */
export function stolenIn(events: readonly MancalaEvent[]): number {
  return events.reduce((sum, event) => sum + (event.type === 'stole' ? event.count : 0), 0);
}

export function bonusesIn(events: readonly MancalaEvent[]): number {
  return events.filter(({ type }) => type === 'bonus').length;
}

/** The stones that a turn sows on the opponent's side. */
export function fedIn({ side, events }: Turn): number {
  return events.filter((event) => event.type === 'sown' && ownerOf(event.hole) !== side).length;
}

/** Where every possible turn of the mover ends, and what it steals. */
export function possibleTurns(position: Position): { after: Position; stolen: number }[] {
  return legalPits(position).flatMap((pit) => {
    const { position: after, events } = unwrap(sow(position, pit));
    return bonusesIn(events) > 0 ? possibleTurns(after) : [{ after, stolen: stolenIn(events) }];
  });
}

export function largestSteal(position: Position): number {
  return Math.max(0, ...possibleTurns(position).map(({ stolen }) => stolen));
}

/** The most that the opponent could steal if it were their turn. */
export function threatIn(position: Position): number {
  return largestSteal({ ...position, turn: opponentOf(position.turn) });
}

/** The stones that the first player of a whole line keeps at its end, when the other has run out. */
export function keptIn(turns: readonly Turn[]): number {
  const sweep = turns.at(-1)!.events.find((event) => event.type === 'swept');
  return sweep?.from === turns[0]!.side ? sweep.count : 0;
}
