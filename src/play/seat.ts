// Who makes a seat's moves: a person here, an engine, or someone whose moves come from the store.
import * as v from 'valibot';
import type { TwoPlayerKind } from '../core/two-player.js';
import { STORED_NAMES } from './player-name.js';

export type Seat = { readonly name: string } & (
  { readonly kind: 'local' | 'remote' } | { readonly kind: 'engine'; readonly level: string }
);

export function seatSchema({ opponents }: TwoPlayerKind): v.GenericSchema<unknown, Seat> {
  const level = v.picklist(opponents.map((opponent) => opponent.level));
  return v.variant('kind', [
    v.object({ kind: v.picklist(['local', 'remote']), name: v.string() }),
    v.object({ kind: v.literal('engine'), name: v.string(), level }),
  ]);
}

export function localSeat(name: string): Seat {
  return { kind: 'local', name };
}

export function seatsAgainstComputer(name: string, level: string, computerStarts = false): Seat[] {
  const seats: Seat[] = [localSeat(name), { kind: 'engine', name: STORED_NAMES.computer, level }];
  return computerStarts ? seats.toReversed() : seats;
}

/** Undefined for a person. */
export function levelOf(seat: Seat): string | undefined {
  return seat.kind === 'engine' ? seat.level : undefined;
}

/** Undefined when only people play. */
export function engineLevelIn(seats: readonly Seat[]): string | undefined {
  return seats.map(levelOf).find(Boolean);
}

export function hasRemoteSeat(seats: readonly Seat[]): boolean {
  return seats.some(({ kind }) => kind === 'remote');
}
