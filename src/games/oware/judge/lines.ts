// A line of Oware moves, and what can be counted along it.
import { unwrap } from '../../../core/result.js';
import { pitHole, PITS, type Position, type Side } from '../../sowing/board.js';
import { OWARE_GAME, type OwareState } from '../rules/game.js';
import { legalPits } from '../rules/position.js';
import type { OwareEvent } from '../rules/sow.js';

/** A pit with this many seeds sows right round the board. */
export const BIG_PIT = 12;

export interface Sowing {
  readonly pit: number;
  readonly before: OwareState;
  readonly after: OwareState;
  readonly events: readonly OwareEvent[];
}

export function sowingOf(before: OwareState, pit: number): Sowing {
  const { state: after, events } = unwrap(OWARE_GAME.play(before, pit));
  return { pit, before, after, events };
}

/** The moves must be legal. */
export function sowingsOf(start: OwareState, pits: Iterable<number | string>): Sowing[] {
  const line: Sowing[] = [];
  for (const pit of pits) line.push(sowingOf(line.at(-1)?.after ?? start, Number(pit)));
  return line;
}

export function seedsIn({ holes, turn }: Position, pit: number): number {
  return holes[pitHole(turn, pit)]!;
}

type Told = Pick<Sowing, 'events'> | undefined;

export function capturedBy(move: Told): number {
  return move?.events.find((event) => event.type === 'captured')?.count ?? 0;
}

/** The holes that a move captured, from the one where its last seed fell. */
export function chainOf(move: Told): readonly number[] {
  return move?.events.find((event) => event.type === 'captured')?.chain ?? [];
}

/** The seeds that a side took from its own pits, as the move ended the game. */
export function sweptBy(move: Told, side: Side): number {
  const sweeps = move?.events.filter((event) => event.type === 'swept');
  return sweeps?.find((sweep) => sweep.side === side)?.count ?? 0;
}

export function largestCapture(state: OwareState): number {
  return Math.max(0, ...legalPits(state).map((pit) => capturedBy(sowingOf(state, pit))));
}

/** The most moves in a row that a side could make without sowing a seed across, if it got no more. */
export function spareMoves({ holes }: Position, side: Side): number {
  const known = new Map<string, number>();
  function from(pits: readonly number[]): number {
    const key = pits.join();
    if (known.has(key)) return known.get(key)!;
    const counts = pits.map((seeds, at) => {
      if (seeds === 0 || at + seeds >= pits.length) return 0;
      const sown = pits.map((count, to) => count + Number(to > at && to <= at + seeds));
      return 1 + from(sown.with(at, 0));
    });
    known.set(key, Math.max(...counts));
    return known.get(key)!;
  }
  return from(PITS.map((pit) => holes[pitHole(side, pit)]!));
}
