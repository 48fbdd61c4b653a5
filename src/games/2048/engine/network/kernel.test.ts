import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flipRows, rotate } from '../../rules/steps.js';
import { packHalf } from '../packed-board.js';
import {
  createKernel,
  createMemory,
  DROPPED,
  FEATURES,
  MAX_RECORDED_ERROR,
  scratchAddress,
} from './kernel.js';

const TUPLES = [
  [0, 1, 2, 3, 4, 5],
  [4, 5, 6, 7, 8, 9],
  [0, 1, 2, 4, 5, 6],
  [4, 5, 6, 8, 9, 10],
];

const boards = fc.array(fc.nat(13), { minLength: 16, maxLength: 16 });

// Weights files depend on this layout: changing it needs a new format.
function plainIndices(ranks: number[]) {
  const rows = [0, 4, 8, 12].map((first) => ranks.slice(first, first + 4));
  const views = [0, 1, 2, 3].flatMap((turns) => [
    rotate(rows, turns),
    flipRows(rotate(rows, turns)),
  ]);
  return views.flatMap((view) =>
    TUPLES.map((cells, table) =>
      cells.reduce((index, cell, place) => {
        const rank = view.flat()[cell]!;
        const shift = [0, 4, 8, 2, 6, 10][place]!;
        return index | ((rank & 3) << shift) | ((rank >> 2) << (12 + shift));
      }, table << 24),
    ),
  );
}

function start(purpose: 'play' | 'training', prediction: 'points' | 'risk' = 'points') {
  const memory = createMemory(purpose, false);
  const kernel = createKernel(purpose, { memory, prediction });
  const scratch = scratchAddress(purpose, 3);
  const select = (ranks: number[]) => {
    const cells = Uint16Array.from(ranks);
    return kernel.select(packHalf(cells, 0), packHalf(cells, 8), scratch);
  };
  return { ...kernel, memory, scratch, select };
}

test('a board is worth the sum of its four tuples in all eight symmetries', () => {
  const { memory, scratch, select, sum } = start('play');
  const weights = new Int16Array(memory.buffer);
  fc.assert(
    fc.property(boards, (ranks) => {
      const indices = plainIndices(ranks);
      for (const index of indices) weights[index] = Math.imul(index, 0x9e3779b1) >> 16;
      select(ranks);
      expect(sum(scratch)).toBe(indices.reduce((total, index) => total + weights[index]!, 0));
    }),
  );
});

const lateBoards = fc.array(fc.oneof(fc.nat(3), fc.nat(3), fc.nat(15)), {
  minLength: 16,
  maxLength: 16,
});

test('a network of risk sees the tiles from 4096 up by their order', () => {
  const { memory, scratch, select } = start('play', 'risk');
  const addresses = new Int32Array(memory.buffer, scratch, FEATURES);
  fc.assert(
    fc.property(lateBoards, (ranks) => {
      const above = (rank: number) => new Set(ranks.filter((other) => other > rank)).size;
      const indices = plainIndices(ranks.map((rank) => (rank < 12 ? rank : 15 - above(rank))));
      select(ranks);
      expect(addresses.map((address) => address / 2).sort()).toEqual(
        Int32Array.from(indices).sort(),
      );
    }),
  );
});

test('a board is in order when only a corner tile from 2048 up is above all its neighbours', () => {
  const { select } = start('play', 'risk');
  const touch = (a: number, b: number) =>
    Math.abs((a >> 2) - (b >> 2)) + Math.abs((a & 3) - (b & 3)) === 1;
  fc.assert(
    fc.property(lateBoards, (ranks) => {
      const peaks = [...ranks.keys()].filter(
        (cell) =>
          ranks[cell]! >= 11 &&
          ranks.every((rank, other) => !touch(cell, other) || rank < ranks[cell]!),
      );
      const isInOrder = peaks.length <= 1 && peaks.every((cell) => [0, 3, 12, 15].includes(cell));
      expect(select(ranks) === 0).toBe(isInOrder);
    }),
    { numRuns: 1000 },
  );
});

const UNLIKE_CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0, 1, 3];

test('a weight takes the full step while its errors agree, and less as they cancel', () => {
  const { scratch, select, sum, adjust } = start('training');
  select(UNLIKE_CELLS);
  adjust(scratch, 1000, 50);
  adjust(scratch, -400, -50);
  expect(sum(scratch)).toBe(FEATURES * 600);
  adjust(scratch, 1015, 50);
  expect(sum(scratch)).toBe(FEATURES * (600 + Math.trunc(1015 / 101)));
});

test.each([1, -1])('the error sums never overflow (sign %i)', (sign) => {
  const { scratch, select, sum, adjust } = start('training');
  select(UNLIKE_CELLS);
  for (let step = 0; step < 100; step++) adjust(scratch, sign * 10, sign * MAX_RECORDED_ERROR);
  expect(sum(scratch)).toBe(sign * FEATURES * 1000);
});

test('a dropped weight stays 0', () => {
  const { memory, scratch, select, sum, adjust } = start('training');
  select(UNLIKE_CELLS);
  const words = new Int32Array(memory.buffer);
  words[words[scratch / 4]! / 4 + 1] = DROPPED;
  adjust(scratch, 10, 5);
  adjust(scratch, 10, 5);
  expect(sum(scratch)).toBe((FEATURES - 1) * 20);
});
