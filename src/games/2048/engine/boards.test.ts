import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyCells as emptyGridCells, type Grid } from '../rules/grid.js';
import { transpose } from '../rules/steps.js';
import { DIRECTIONS, tilt } from '../rules/tilt.js';
import { downgrade } from './network/downgrade.js';
import {
  BLOCKED,
  countCells,
  emptyCellBits,
  packHalf,
  prepareTilts,
  TILT_FIELDS,
  TILT_ORDER,
  tiltFourWays,
} from './packed-board.js';
import { ranksOf, tiltRanks } from './rank-board.js';

prepareTilts();

function gridOf(ranks: number[]): Grid {
  const size = Math.sqrt(ranks.length);
  const tiles = ranks.map((rank) => (rank === 0 ? 0 : 2 ** rank));
  return Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size));
}

/** Grids with many gaps and many equal neighbours, among small tiles and among the largest. */
function grids(size: number, maxRank: number) {
  const rank = fc.oneof(fc.nat(2), fc.nat(maxRank), fc.constantFrom(maxRank - 1, maxRank));
  return fc.array(rank, { minLength: size ** 2, maxLength: size ** 2 }).map(gridOf);
}

function pack(grid: Grid): [number, number] {
  return [packHalf(ranksOf(grid), 0), packHalf(ranksOf(grid), 8)];
}

function expectPackedTilts(grid: Grid) {
  const tilts = new Int32Array(4 * TILT_FIELDS);
  const [top, bottom] = pack(grid);
  tiltFourWays(top, bottom, tilts, 0);
  const expected = TILT_ORDER.flatMap((direction, way) => {
    const { grid: after, gained, moved } = tilt(grid, direction);
    return [...pack(way < 2 ? after : transpose(after)), moved ? gained : BLOCKED];
  });
  expect(tilts.join()).toBe(expected.join());
}

describe('the packed board', () => {
  test('tilts as the rules do', () => {
    fc.assert(fc.property(grids(4, 14), expectPackedTilts), { numRuns: 2000 });
  });

  test('tilts every row of tiles up to 16384 as the rules do', () => {
    const rankAt = (cell: number) => Math.floor((cell >> 2) / 15 ** (cell & 3)) % 15;
    for (let first = 0; first < 4 * 15 ** 4; first += 16) {
      expectPackedTilts(gridOf(Array.from({ length: 16 }, (_, cell) => rankAt(first + cell))));
    }
  });

  test('counts empty cells as the rules do', () => {
    fc.assert(
      fc.property(grids(4, 15), (grid) => {
        const [top, bottom] = pack(grid);
        expect(countCells(emptyCellBits(top)) + countCells(emptyCellBits(bottom))).toBe(
          emptyGridCells(grid).length,
        );
      }),
    );
  });
});

test('the rank board tilts as the rules do, at any size and with any tiles', () => {
  const anyGrid = fc.integer({ min: 2, max: 16 }).chain((size) => grids(size, 40));
  fc.assert(
    fc.property(anyGrid, (grid) => {
      TILT_ORDER.forEach((direction, way) => {
        const { grid: after, gained, moved } = tilt(grid, direction);
        const tilted = ranksOf(grid).fill(7);
        expect(tiltRanks(ranksOf(grid), way, tilted)).toBe(moved ? gained : BLOCKED);
        expect(tilted).toEqual(ranksOf(after));
      });
    }),
  );
});

describe('downgrading', () => {
  test.each([
    ['leaves 8192 alone', [13, 12, 3, 0], [13, 12, 3, 0]],
    ['halves only above the largest gap', [14, 13, 11, 1], [13, 12, 11, 1]],
    ['repeats for 131072', [17, 16, 10, 0], [13, 12, 10, 0]],
    ['keeps a pair a pair', [15, 15, 2, 1], [13, 13, 2, 1]],
  ])('%s', (_, ranks, expected) => {
    expect([...downgrade(Uint16Array.from(ranks), 'points')!]).toEqual(expected);
  });

  test.each([
    ['leaves 32768 alone', [15, 14, 3, 0], [15, 14, 3, 0]],
    ['makes room for two 32768s to merge', [15, 15, 12, 1], [14, 14, 12, 1]],
    ['brings 131072 within reach', [17, 16, 10, 0], [15, 14, 10, 0]],
  ])('for a network of risk, %s', (_, ranks, expected) => {
    expect([...downgrade(Uint16Array.from(ranks), 'risk')!]).toEqual(expected);
  });

  test.each([
    ['leaves 512 alone', [9, 3, 1, 0], [9, 3, 1, 0]],
    ['reads a lone 1024 as 512', [10, 3, 1, 0], [9, 3, 1, 0]],
    ['keeps a 1024 when a 512 is about to be made', [10, 8, 7, 6], [10, 8, 7, 6]],
    ['closes a gap that offers no false merge', [12, 10, 10, 1], [9, 7, 7, 1]],
  ])('for 3×3, %s', (_, ranks, expected) => {
    expect([...downgrade(Uint16Array.from(ranks), 'small')!]).toEqual(expected);
  });

  test('gives up when no tile is missing', () => {
    expect(
      downgrade(
        Uint16Array.from({ length: 15 }, (_, rank) => rank),
        'points',
      ),
    ).toBeUndefined();
  });

  test.each([
    ['points', 13],
    ['risk', 15],
    ['small', 10],
  ] as const)(
    'for %s, keeps the same tilts legal, and never changes its argument',
    (kind, largest) => {
      fc.assert(
        fc.property(grids(4, 30), (grid) => {
          const ranks = ranksOf(grid);
          const lowered = downgrade(ranks, kind);
          expect(ranks).toEqual(ranksOf(grid));
          fc.pre(lowered !== undefined);
          expect(Math.max(...lowered)).toBeLessThanOrEqual(largest);
          for (const direction of DIRECTIONS) {
            expect(tilt(gridOf([...lowered]), direction).moved).toBe(tilt(grid, direction).moved);
          }
        }),
      );
    },
  );
});
