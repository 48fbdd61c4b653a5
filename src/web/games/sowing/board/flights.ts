// Where each stone is at any moment, on its way from one scene to the next.
import { placeInHand, restingPlace, type Geometry, type Point } from './geometry.js';
import type { Scene } from './scenes.js';

/** `lift` is 0 for a stone at rest, and 1 for one in the hand. */
export interface Spot extends Point {
  readonly lift: number;
}

export interface Flight {
  readonly stone: number;
  readonly from: Spot;
  readonly to: Spot;
}

export function isMoving({ from, to }: Flight): boolean {
  return from.x !== to.x || from.y !== to.y || from.lift !== to.lift;
}

/** `progress` runs from 0 to 1. A stone is already under way in its first frame, and lands softly. */
export function spotAt({ from, to }: Flight, progress: number): Spot {
  if (progress >= 1) return to;
  const share = progress * (0.5 + progress * (2 - 1.5 * progress));
  const between = (start: number, end: number): number => start + (end - start) * share;
  return { x: between(from.x, to.x), y: between(from.y, to.y), lift: between(from.lift, to.lift) };
}

/** Every stone of a scene, lowest first, each setting out from where `earlier` had brought it. */
export function flightsTo(
  geometry: Geometry,
  { heaps, hand }: Scene,
  earlier: readonly Flight[],
  progress: number,
): Flight[] {
  const spots: Spot[] = [];
  for (const flight of earlier) spots[flight.stone] = spotAt(flight, progress);
  const flights: Flight[] = [];
  const send = (stone: number, { x, y }: Point, lift: number): void => {
    const to = { x, y, lift };
    flights.push({ stone, from: spots[stone] ?? to, to });
  };
  heaps.forEach((heap, hole) =>
    heap.forEach((stone, index) => send(stone, restingPlace(geometry, hole, index), 0)),
  );
  hand?.stones.forEach((stone, index) => send(stone, placeInHand(geometry, hand.above, index), 1));
  // Stones are numbered round the board, so one more in a hole would set all the later ones moving.
  return flights.length === earlier.length
    ? flights
    : flights.map((flight) => ({ ...flight, from: flight.to }));
}
