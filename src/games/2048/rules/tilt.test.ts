// Tilts and the game-over check.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../../../testing/saves.js';
import { emptyGrid, isGameOver, tileSum } from './grid.js';
import { rotate, tiltLine } from './steps.js';
import { DIRECTIONS, tilt, traceTilt, type Direction } from './tilt.js';

const grids = fc.tuple(fc.integer({ min: 2, max: 8 }), fc.boolean()).chain(([size, isFull]) => {
  const tile = fc.constantFrom(...(isFull ? [2, 4, 8, 16, 32, 2 ** 40] : [0, 0, 2, 2, 4, 8]));
  const exactly = { minLength: size, maxLength: size };
  return fc.array(fc.array(tile, exactly), exactly);
});
const directions = fc.constantFrom(...DIRECTIONS);

test.each([
  ['the pair at the wall merges first', [2, 2, 2, 0], [4, 2, 0, 0], 4],
  ['two pairs merge separately', [2, 2, 2, 2], [4, 4, 0, 0], 8],
  ['a merged tile does not merge again', [8, 8, 16, 0], [16, 16, 0, 0], 16],
  ['tiles merge across a gap', [2, 0, 0, 2], [4, 0, 0, 0], 4],
  ['a tile between them stops a merge', [2, 4, 2, 0], [2, 4, 2, 0], 0],
  ['big tiles do not wrap', [131072, 131072, 0, 0], [262144, 0, 0, 0], 262144],
])('%s', (_, line, tiles, gained) => {
  expect(tiltLine(line)).toMatchObject({ tiles, gained });
});

test.each<[Direction, string]>([
  ['left', '8 4 0 / 2 0 0 / 4 0 0'],
  ['right', '0 4 8 / 0 0 2 / 0 0 4'],
  ['up', '8 4 4 / 0 2 0 / 0 0 0'],
  ['down', '0 0 0 / 0 4 0 / 8 2 4'],
])('%s merges from its own wall', (direction, after) => {
  expect(tilt(gridOf('4 4 4 / 0 2 0 / 4 0 0'), direction)).toEqual({
    grid: gridOf(after),
    gained: 8,
    moved: true,
  });
});

test('a full board with one pair is alive', () => {
  expect(isGameOver(gridOf('2 2 8 16 / 4 32 64 128 / 8 16 32 64 / 2 4 8 16'))).toBe(false);
  expect(isGameOver(gridOf('2 4 / 4 2'))).toBe(true);
});

test('an unknown direction is refused by name', () => {
  expect(() => tilt(emptyGrid(4), 'north' as Direction)).toThrow('"north" is not a direction');
});

test('a tilt keeps the sum, leaves its argument alone, and says whether anything moved', () => {
  fc.assert(
    fc.property(grids, directions, (grid, direction) => {
      const copy = structuredClone(grid);
      const tilted = tilt(grid, direction);
      expect(grid).toEqual(copy);
      expect(tileSum(tilted.grid)).toBe(tileSum(grid));
      expect(tilted.moved).toBe(String(tilted.grid) !== String(grid));
    }),
  );
});

test('turning the grid and the direction together changes nothing', () => {
  fc.assert(
    fc.property(grids, fc.nat(3), (grid, way) => {
      const turned = tilt(rotate(grid), DIRECTIONS[(way + 1) % 4]!);
      const plain = tilt(grid, DIRECTIONS[way]!);
      expect(turned).toEqual({ ...plain, grid: rotate(plain.grid) });
    }),
  );
});

test('the game is over exactly when no tilt moves', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      fc.pre(tileSum(grid) > 0);
      expect(isGameOver(grid)).toBe(DIRECTIONS.every((way) => !tilt(grid, way).moved));
    }),
    { numRuns: 400 },
  );
});

test('the events alone turn the old grid into the new one', () => {
  fc.assert(
    fc.property(grids, directions, (grid, direction) => {
      const { grid: after, events, gained } = traceTilt(grid, direction);
      const drawn = structuredClone(grid);
      for (const { row, col } of events.flatMap(({ from }) => from)) drawn[row]![col] = 0;
      for (const { to, value } of events) drawn[to.row]![to.col] = value;
      expect(drawn).toEqual(after);
      const merged = events.filter(({ type }) => type === 'merged');
      expect(merged.reduce((sum, { value }) => sum + value, 0)).toBe(gained);
    }),
  );
});
