// Who makes a seat's moves: a person here, an engine, or someone whose moves come from the store.
import * as v from 'valibot';
import { LEVELS, type Level } from '../engines/mancala/service.js';

export type Seat = { readonly name: string } & (
  { readonly kind: 'local' | 'remote' } | { readonly kind: 'engine'; readonly level: Level }
);

export const SEAT_SCHEMA = v.variant('kind', [
  v.object({ kind: v.picklist(['local', 'remote']), name: v.string() }),
  v.object({ kind: v.literal('engine'), name: v.string(), level: v.picklist(LEVELS) }),
]);

export function localSeat(name: string): Seat {
  return { kind: 'local', name };
}

/** Undefined for a person. */
export function levelOf(seat: Seat): Level | undefined {
  return seat.kind === 'engine' ? seat.level : undefined;
}

/** Undefined when only people play. */
export function engineLevelIn(seats: readonly Seat[]): Level | undefined {
  return seats.map(levelOf).find(Boolean);
}

export function hasRemoteSeat(seats: readonly Seat[]): boolean {
  return seats.some(({ kind }) => kind === 'remote');
}
