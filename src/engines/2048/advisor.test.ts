import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result.js';
import { frameAt } from '../../core/timeline.js';
import {
  emptyCells,
  emptyGrid,
  isGameOver,
  maxTile,
  withTile,
  type Grid,
} from '../../games/2048/grid.js';
import { parseGrid } from '../../games/2048/notation.js';
import { replay2048 } from '../../games/2048/record.js';
import { DIRECTIONS, tilt } from '../../games/2048/tilt.js';
import { createAdvisor } from './advisor.js';
import { playGame } from './autoplay.js';
import { readWeights } from './network/weights-file.js';
import { SHIPPED_WEIGHTS } from './service.js';
import { summarise } from './summary.js';

const network = unwrap(readWeights(readFileSync(`assets/${SHIPPED_WEIGHTS}`)));
const trained = createAdvisor({ network });
const plain = createAdvisor();

const board = (text: string) => unwrap(parseGrid(text.replaceAll(' / ', '\n')));
const MIDDLE_GAME = board('1024 512 128 64 / 8 16 32 32 / 2 4 0 0 / 0 2 0 0');
const game = playGame(trained, { size: 4, seed: '1', depth: 1, maxMoves: 3000 });
const timeline = unwrap(replay2048(game.record));
const positions = fc
  .nat(game.record.moves.length - 1)
  .map((move) => frameAt(timeline, move).state.grid);

function spawnsAfter(grid: Grid) {
  const cells = emptyCells(grid);
  return cells.flatMap((at) => [
    { at, value: 2, chance: 0.9 / cells.length },
    { at, value: 4, chance: 0.1 / cells.length },
  ]);
}

describe('the search', () => {
  test.each([2, 3])('at depth %i is the mean, over the real spawns, of one move less', (depth) => {
    fc.assert(
      fc.property(positions, (grid) => {
        const { moves } = trained.advise(grid, { depth });
        for (const direction of DIRECTIONS) {
          const { grid: after, gained, moved } = tilt(grid, direction);
          if (!moved) continue;
          const future = spawnsAfter(after).map(({ at, value, chance }) => {
            const next = trained.advise(withTile(after, at, value), { depth: depth - 1 });
            return next.best ? chance * Math.max(1, next.moves[next.best]!) : 0;
          });
          expect(moves[direction]).toBeCloseTo(gained + future.reduce((a, b) => a + b), 4);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('values exactly the legal tilts, at any size and with any tiles', () => {
    const tile = fc
      .oneof(fc.nat(3), fc.nat(18), fc.nat(1023))
      .map((rank) => (rank ? 2 ** rank : 0));
    const grids = fc.constantFrom(2, 3, 4, 4, 4, 5, 8).chain((size) => {
      const length = { minLength: size, maxLength: size };
      return fc.array(fc.array(tile, length), length);
    });
    fc.assert(
      fc.property(grids, fc.constantFrom(1, 2), (grid, depth) => {
        const { best, moves } = trained.advise(grid, { depth });
        expect(Object.keys(moves)).toEqual(DIRECTIONS.filter((way) => tilt(grid, way).moved));
        expect(Object.values(moves).every(Number.isFinite)).toBe(true);
        expect(best ? moves[best] : -Infinity).toBe(Math.max(...Object.values(moves)));
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ['dead', board('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2')],
    ['empty', emptyGrid(4)],
  ])('has no move on a board that is %s', (_, grid) => {
    expect(trained.advise(grid, { depth: 2 })).toMatchObject({ best: null, moves: {} });
  });

  test.each([trained, plain])('avoids a move that loses at once (%#)', (advisor) => {
    const grid = board('8 16 8 64 / 16 8 16 32 / 8 16 8 64 / 16 8 16 0');
    expect(isGameOver(withTile(tilt(grid, 'down').grid, { row: 0, col: 3 }, 2))).toBe(true);
    expect(advisor.advise(grid, { depth: 2 })).toMatchObject({ best: 'right', moves: { down: 0 } });
  });

  test.each([8192, 16384, 32768, 131072])('merges two tiles of %i on a crowded board', (tile) => {
    const grid = board(`${tile} ${tile} 64 8 / 32 16 8 4 / 4 8 4 2 / 2 4 2 0`);
    const { best, source } = trained.advise(grid, { depth: 2 });
    expect(source).toBe('network');
    expect(maxTile(tilt(grid, best!).grid)).toBe(2 * tile);
  });

  test('hands a board that cannot be downgraded to the heuristic, and says so', () => {
    const grid = board('16384 8192 4096 2048 / 128 256 512 1024 / 64 32 16 8 / 0 2 2 4');
    expect(trained.advise(grid, { depth: 2 })).toMatchObject({
      source: 'heuristic',
      note: expect.stringContaining('different tiles'),
    });
  });

  test.each([0, 1.5, 9, NaN])('refuses depth %f', (depth) => {
    expect(() => plain.advise(MIDDLE_GAME, { depth })).toThrow('from 1 to 8');
  });
});

describe('a time budget', () => {
  test.each([network, undefined])('gives the deepest search that finished (%#)', (weights) => {
    let ticks = 0;
    const timed = createAdvisor({ network: weights, now: () => ticks++ });
    const depths = [0, 5, 50, 200].map((timeMs) => {
      const started = ticks;
      const advice = timed.advise(MIDDLE_GAME, { timeMs });
      expect(ticks - started).toBeLessThanOrEqual(timeMs + 2);
      expect(advice).toEqual(
        (weights ? trained : plain).advise(MIDDLE_GAME, { depth: advice.depth! }),
      );
      return advice.depth!;
    });
    expect(depths[0]).toBe(1);
    expect(depths.at(-1)).toBeGreaterThan(2);
  });
});

describe('luck', () => {
  test('is nothing on average, and is the change in the value of the game', () => {
    const { grid: after, gained } = tilt(MIDDLE_GAME, 'right');
    let mean = 0;
    for (const { chance, ...spawn } of spawnsAfter(after)) {
      const { luck, moves } = trained.judge({ grid: MIDDLE_GAME, direction: 'right', spawn }, 2);
      const next = trained.advise(withTile(after, spawn.at, spawn.value), { depth: 1 });
      expect(moves.right! + luck).toBeCloseTo(gained + next.moves[next.best!]!, 4);
      mean += chance * luck;
    }
    expect(mean).toBeCloseTo(0, 4);
  });

  test('refuses a spawn that cannot have happened', () => {
    const spawn = { at: { row: 0, col: 0 }, value: 2 };
    expect(() => trained.judge({ grid: MIDDLE_GAME, direction: 'right', spawn }, 2)).toThrow(
      'left empty',
    );
  });
});

describe('autoplay', () => {
  test('every record replays to its score and largest tile', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 8 }), fc.string(), (size, seed) => {
        const played = playGame(trained, { size, seed, depth: 1, maxMoves: 400 });
        const { grid, score } = unwrap(replay2048(played.record)).state;
        expect(played).toMatchObject({ score, maxTile: maxTile(grid), over: isGameOver(grid) });
      }),
      { numRuns: 25 },
    );
  });

  test.each([
    ['the shipped network', trained, 1, 20, 100_000],
    ['the heuristic', plain, 2, 3, 15_000],
  ])('%s plays well', (_, advisor, depth, count, least) => {
    const games = Array.from({ length: count }, (_, seed) =>
      playGame(advisor, { size: 4, seed: `${seed}`, depth, maxMoves: Infinity }),
    );
    expect(summarise(games).mean).toBeGreaterThan(least);
  });
});
