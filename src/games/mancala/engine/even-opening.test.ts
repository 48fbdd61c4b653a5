// The computer under the pie rule, against a plain minimax.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minimax, positions } from '../../../../testing/mancala-minimax.js';
import { unwrap } from '../../../core/result.js';
import { isOver, legalPits, storeOf, type Position } from '../rules/position.js';
import { DEFAULT_RULES as rules } from '../rules/rules.js';
import { sow } from '../rules/sow.js';
import { pieMove } from './responder.js';
import { LEVELS } from './service.js';
import { Solver, TABLE_SIZES, SolverTables } from './solver.js';
import { finish } from './work.js';

const solver = new Solver(rules, new SolverTables(TABLE_SIZES.small));
const values = minimax(rules);
const valueOf = (position: Position) => Math.max(...Object.values(values(position)));
const levels = fc.constantFrom(...LEVELS);

/** What a pit is worth to an opener whose opponent then takes the better side. */
function openingValue(position: Position, pit: number): number {
  const after = unwrap(sow(position, pit, rules)).position;
  if (isOver(after)) return 0 - Math.abs(storeOf(after, 'south') - storeOf(after, 'north'));
  if (after.turn !== position.turn) return 0 - Math.abs(valueOf(after));
  return Math.max(...legalPits(after).map((next) => openingValue(after, next)));
}

test('every level swaps exactly when its own side loses', () => {
  const property = fc.property(positions(9), levels, (position, level) => {
    const { swaps } = finish(pieMove(solver, { position, rules, level, seed: '', pie: 'open' }));
    expect(swaps).toBe(valueOf(position) < 0);
  });
  fc.assert(property, { numRuns: 60 });
});

test('every level opens with the evenest turn, and does not swap meanwhile', () => {
  const property = fc.property(positions(9), levels, (position, level) => {
    const move = finish(pieMove(solver, { position, rules, level, seed: '', pie: 'ahead' }));
    const best = Math.max(...legalPits(position).map((pit) => openingValue(position, pit)));
    expect([openingValue(position, move.pit), !!move.swaps]).toEqual([best, false]);
  });
  fc.assert(property, { numRuns: 60 });
});
