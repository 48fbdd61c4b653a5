import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyCells, isGameOver, type Grid } from '../games/2048/rules/grid.js';
import { applyMethod, BOARD_METHODS, differingCells, moveStages } from './lab.js';
import { formatGrid, parseGrid } from '../games/2048/rules/notation.js';
import { PRESETS } from './presets.js';
import { DIRECTIONS, tilt, type TileEvent } from '../games/2048/rules/tilt.js';

const four = { minLength: 4, maxLength: 4 };
const grids = fc.array(fc.array(fc.constantFrom(0, 2, 4, 8), four), four);
const presetGrid = (name: string) => PRESETS.find((preset) => preset.name === name)!.grid;

/** The grid that a view would end on by following the events. */
function animate(before: Grid, events: readonly TileEvent[]): Grid {
  const grid = before.map((row) => [...row]);
  for (const { row, col } of events.flatMap(({ from }) => from)) grid[row]![col] = 0;
  for (const { to, value } of events) grid[to.row]![to.col] = value;
  return grid;
}

test('the stages of a move end where the tilt does, and their events lead there', () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(...DIRECTIONS), (start, direction) => {
      let grid: Grid = start;
      for (const stage of moveStages(start, direction)) {
        expect(animate(grid, stage.events)).toEqual(stage.grid);
        grid = stage.grid;
      }
      expect(grid).toEqual(tilt(start, direction).grid);
    }),
  );
});

test('a method’s events and spawn account for all that it changed', () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(...BOARD_METHODS), (before, method) => {
      const { grid, events, spawned } = applyMethod(before, method, { letter: 'U' });
      expect(differingCells(grid, animate(before, events))).toEqual(spawned ? [spawned] : []);
    }),
  );
});

test('there are a dozen presets, each a valid board with a name of its own', () => {
  expect(new Set(PRESETS.map(({ name }) => name)).size).toBe(12);
  for (const { grid } of PRESETS)
    expect(parseGrid(formatGrid(grid))).toEqual({ ok: true, value: grid });
});

test('presets show what their names say', () => {
  const merging = (name: string) => DIRECTIONS.filter((way) => tilt(presetGrid(name), way).gained);
  const moving = (name: string) => DIRECTIONS.filter((way) => tilt(presetGrid(name), way).moved);
  expect(merging('columns-only')).toEqual(['up', 'down']);
  expect(moving('nothing-moves-left')).toEqual(['right', 'down']);
  expect(moving('full-but-alive')).toEqual(['up', 'down']);
  expect(emptyCells(presetGrid('full-but-alive'))).toEqual([]);
  expect(emptyCells(presetGrid('one-space-left'))).toEqual([{ row: 3, col: 3 }]);
  expect(isGameOver(presetGrid('full-and-dead'))).toBe(true);
  expect(new Set(presetGrid('every-cell-different').flat()).size).toBe(16);
});
