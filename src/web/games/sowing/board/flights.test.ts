// Stones travel from scene to scene without a jump.
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result.js';
import { MANCALA_KIND } from '../../../../games/mancala/kind.js';
import { startPosition } from '../../../../games/mancala/rules/rules.js';
import { sow } from '../../../../games/mancala/rules/sow.js';
import { flightsTo, isMoving, spotAt } from './flights.js';
import { geometryOf, restingPlace } from './geometry.js';
import { heapsOf, scenesOf } from './scenes.js';

const geometry = geometryOf(false, 'south');
const start = startPosition();
const heaps = heapsOf(start);
const atRest = flightsTo(geometry, { heaps, ms: 0 }, [], 1);
const scenes = scenesOf(heaps, MANCALA_KIND.movementsOf(unwrap(sow(start, 1)).events));

test('a sowing lifts a pit’s stones, and lets go of one at each step', () => {
  let flights = atRest;
  const moving = scenes.map((scene) => {
    flights = flightsTo(geometry, scene, flights, 1);
    return flights.filter(isMoving).length;
  });
  expect(moving).toEqual([4, 4, 3, 2, 1, 0]);
  expect(flights.find(({ stone }) => stone === 0)!.to).toMatchObject(restingPlace(geometry, 4, 4));
});

test('a stone that is turned back in mid-air sets out from where it is', () => {
  const lifted = flightsTo(geometry, scenes[0]!, atRest, 1);
  const midway = spotAt(
    lifted.find(({ stone }) => stone === 0)!,
    0.5,
  );
  expect(midway.lift).toBeGreaterThan(0);
  expect(midway.lift).toBeLessThan(1);
  const [returning] = flightsTo(geometry, { heaps, ms: 0 }, lifted, 0.5);
  expect(returning).toEqual({ stone: 0, from: midway, to: atRest[0]!.to });
});

test('a stone added in the editor moves no other', () => {
  const edited = heapsOf({ ...start, holes: start.holes.with(0, 5) });
  expect(flightsTo(geometry, { heaps: edited, ms: 0 }, atRest, 1).filter(isMoving)).toEqual([]);
});
