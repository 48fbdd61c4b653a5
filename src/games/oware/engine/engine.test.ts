// The Oware engine: its network's file and sums, its search, and its levels.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { owarePositions } from '../../../../testing/oware.js';
import { unwrap } from '../../../core/result.js';
import { advanceAll, startTimeline } from '../../../core/timeline.js';
import { leaderOf } from '../../sowing/board.js';
import { LEVELS } from '../opponents.js';
import { OWARE_GAME, type OwareState } from '../rules/game.js';
import { parseFen } from '../rules/ogn.js';
import { isOver, legalPits, startPosition } from '../rules/position.js';
import { OwareEngine, SHIPPED_WEIGHTS } from './engine.js';
import { COUNTS, HIDDEN_UNITS, OUTPUT_AT, readNetwork, writeNetwork } from './network.js';
import { PackedGame } from './packed-game.js';

const file = readFileSync(`assets/${SHIPPED_WEIGHTS}`);
const network = unwrap(readNetwork(file));
const engine = new OwareEngine(network);
const playable = owarePositions.filter((position) => !isOver(position));
const soon = (nodes: number) => nodes > 500;

test('a weights file reads back whole, and a damaged one is refused', () => {
  expect(file.equals(writeNetwork(network))).toBe(true);
  expect(readNetwork(file.subarray(0, -4))).toMatchObject({ error: { code: 'damaged' } });
  expect(readNetwork(readFileSync('e2e/fixtures/oware-weights-1.bin')).ok).toBe(true);
});

test('the WebAssembly gives the value that plain sums do', () => {
  fc.assert(
    fc.property(owarePositions, (position) => {
      const { words } = new PackedGame(1).reset([position]);
      const counts = new Uint8Array(words.buffer, 0, 14);
      let output = 0;
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        let sum = 0;
        for (const [hole, count] of counts.entries())
          sum += network.weights[(hole * COUNTS + Math.min(count, 31)) * HIDDEN_UNITS + unit]!;
        output += Math.max(0, sum) * network.weights[OUTPUT_AT + unit]!;
      }
      expect(network.valueOf(words, 0)).toBe(Math.max(-7680, Math.min(7680, output >> 10)));
    }),
  );
});

test('every level plays a legal pit, and the same one again for the same seed', () => {
  fc.assert(
    fc.property(playable, fc.constantFrom(...LEVELS), fc.nat(), (position, level, seed) => {
      const pit = engine.move(position, level, seed, soon);
      expect(legalPits(position)).toContain(pit);
      engine.analyse(startPosition(), { depth: 3 });
      expect(engine.move(position, level, seed, soon)).toBe(pit);
    }),
  );
});

test('a pit that ends the game has the chance that the result gives', () => {
  fc.assert(
    fc.property(playable, (position) => {
      const { best, pits } = engine.analyse(position, { depth: 4 });
      expect(Object.keys(pits).map(Number)).toEqual(legalPits(position));
      expect(pits[best]).toBe(Math.max(...Object.values(pits)));
      for (const pit of legalPits(position)) {
        const { state } = unwrap(OWARE_GAME.play(position, pit));
        const winner = leaderOf(state);
        if (isOver(state))
          expect(pits[pit]).toBeCloseTo(winner ? Number(winner === position.turn) : 0.5, 9);
      }
    }),
    { numRuns: 300 },
  );
});

test('it knows which move would repeat a position of the game so far', () => {
  const start: OwareState = unwrap(parseFen('0-0-0-0-0-1-0-0-0-0-0-1-22-24-S'));
  const { state } = unwrap(advanceAll(startTimeline(OWARE_GAME, start), '66112233445'));
  const withoutHistory = { holes: state.holes, turn: state.turn };
  expect(engine.analyse(state, { depth: 1 }).pits).toEqual({ 5: 1 });
  expect(engine.analyse(withoutHistory, { depth: 1 }).pits[5]).toBeLessThan(1);
});
