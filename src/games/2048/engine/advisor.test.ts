import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { frameAt } from '../../../core/timeline.js';
import { emptyCells, emptyGrid, isGameOver, maxTile, withTile, type Grid } from '../rules/grid.js';
import { parseGrid } from '../rules/notation.js';
import { replay2048 } from '../rules/record.js';
import { DIRECTIONS, tilt } from '../rules/tilt.js';
import { createAdvisor } from './advisor.js';
import { playGame } from './autoplay.js';
import { createPointsEvaluator, createRiskEvaluator, createSmallEvaluator } from './evaluators.js';
import { VALUATIONS } from './network/valuation.js';
import { readNetworks } from './networks.js';
import { TILT_ORDER } from './packed-board.js';
import { ranksOf } from './rank-board.js';
import { NEVER_STOP } from './search/search.js';
import { SHIPPED_WEIGHTS } from './service.js';
import { summarise } from './summary.js';

const networksIn = (file: string) => unwrap(readNetworks(readFileSync(file)));
const networks = {
  ...networksIn(`assets/${SHIPPED_WEIGHTS[3]}`),
  ...networksIn(`assets/${SHIPPED_WEIGHTS[4]}`),
};
const trained = createAdvisor(networks);
const ofPoints = createAdvisor(networksIn('e2e/fixtures/2048-weights-1.bin'));
const plain = createAdvisor();

const board = (text: string) => unwrap(parseGrid(text.replaceAll(' / ', '\n')));
const MIDDLE_GAME = board('1024 512 128 64 / 8 16 32 32 / 2 4 0 0 / 0 2 0 0');
const game = playGame(ofPoints, { size: 4, seed: '1', budget: { depth: 1 }, maxMoves: 200 });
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
  test.each([
    [2, 'e2e/fixtures/2048-weights-1.bin'],
    [3, 'e2e/fixtures/2048-weights-1.bin'],
    [2, `assets/${SHIPPED_WEIGHTS[4]}`],
  ])('at depth %i is the mean, over the real spawns, of one move less: %s', (depth, file) => {
    const network = file.startsWith('assets') ? networks.network! : networksIn(file).network!;
    const valuation = VALUATIONS[network.prediction];
    const create = network.prediction === 'risk' ? createRiskEvaluator : createPointsEvaluator;
    const { search } = create(network, 1);
    const valuesOf = (grid: Grid, moves: number) => [...search(ranksOf(grid), moves, NEVER_STOP)];
    fc.assert(
      fc.property(positions, (grid) => {
        const values = valuesOf(grid, depth);
        for (const [way, direction] of TILT_ORDER.entries()) {
          const { grid: after, gained, moved } = tilt(grid, direction);
          if (!moved) continue;
          const future = spawnsAfter(after).map(({ at, value, chance }) => {
            const next = Math.max(...valuesOf(withTile(after, at, value), depth - 1));
            return (
              chance * (next === -Infinity ? valuation.lost : Math.max(valuation.leastLiving, next))
            );
          });
          const mean = future.reduce((a, b) => a + b);
          expect(values[way]).toBeCloseTo(valuation.ofTilt(gained, 0, mean), 7);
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
        const { best, moves, risk = {} } = trained.advise(grid, { depth });
        expect(Object.keys(moves)).toEqual(DIRECTIONS.filter((way) => tilt(grid, way).moved));
        expect(Object.values(moves).every(Number.isFinite)).toBe(true);
        expect(best ? moves[best] : -Infinity).toBe(Math.max(...Object.values(moves)));
        for (const way of DIRECTIONS.filter((each) => each in moves)) {
          expect(moves[way]).toBeGreaterThanOrEqual(Math.min(2 ** 900, tilt(grid, way).gained));
        }
        expect(Object.values(risk).every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      }),
      { numRuns: 200 },
    );
  });

  test.each([
    ['dead', board('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2')],
    ['empty', emptyGrid(4)],
  ])('has no move on a board that is %s', (_, grid) => {
    expect(trained.advise(grid, { depth: 2 })).toMatchObject({ best: null, moves: {} });
  });

  test.each([ofPoints, plain])('avoids a move that loses at once (%#)', (advisor) => {
    const grid = board('8 16 8 64 / 16 8 16 32 / 8 16 8 64 / 16 8 16 0');
    expect(isGameOver(withTile(tilt(grid, 'down').grid, { row: 0, col: 3 }, 2))).toBe(true);
    expect(advisor.advise(grid, { depth: 2 })).toMatchObject({ best: 'right', moves: { down: 0 } });
  });

  test.each([8192, 16384, 32768, 131072])(
    'soon merges two tiles of %i on a crowded board',
    (tile) => {
      const grid = board(`${tile} ${tile} 64 8 / 32 16 8 4 / 4 8 4 2 / 2 4 2 0`);
      const { source, moves } = trained.advise(grid, { depth: 2 });
      expect(source).toBe('network');
      expect(moves.left).toBeGreaterThan(2 * tile);
      const played = [0, 1, 2, 3].reduce((before) => {
        const after = tilt(before, trained.advise(before, { depth: 2 }).best!).grid;
        return withTile(after, emptyCells(after).at(-1)!, 2);
      }, grid);
      expect(maxTile(played)).toBe(2 * tile);
    },
  );

  test('hands a board that cannot be downgraded to the heuristic, and says so', () => {
    const grid = board('65536 32768 16384 8192 / 512 1024 2048 4096 / 256 128 64 32 / 2 4 8 16');
    const stood = { source: 'heuristic', note: expect.stringContaining('cannot read') };
    expect(trained.advise(grid, { depth: 2 })).toMatchObject(stood);
  });

  test.each([0, 1.5, 9, NaN])('refuses depth %f', (depth) => {
    expect(() => plain.advise(MIDDLE_GAME, { depth })).toThrow('from 1 to 8');
  });
});

describe('risk', () => {
  const TRAPPED = board('8 16 8 64 / 16 8 16 32 / 8 16 8 64 / 16 8 16 0');
  const CROWDED = board('16384 8192 4096 2048 / 128 256 512 1024 / 64 16 8 4 / 4 2 0 2');

  test.each(
    [
      TRAPPED,
      board('8 16 64 / 16 8 32 / 8 16 0'),
      board('8 16 8 16 64 / 16 8 16 8 32 / 8 16 8 16 64 / 16 8 16 8 32 / 8 16 8 16 0'),
    ].map((grid) => [grid]),
  )('is certain for a tilt that every spawn ends (%#)', (grid) => {
    const { risk, moves } = trained.advise(grid, { depth: 2 });
    expect(risk!.down).toBe(1);
    expect(moves.down).toBeLessThan(1);
  });

  test.each([3, 4, 5])('is slight on a new board of size %i, for each legal tilt', (size) => {
    const grid = withTile(emptyGrid(size), { row: 0, col: 1 }, 2);
    const slight = expect.closeTo(0, 1);
    expect(trained.advise(grid, { depth: 2 }).risk).toEqual({
      left: slight,
      right: slight,
      down: slight,
    });
  });

  test('is high on a crowded board, and least for the best tilt', () => {
    const { best, risk } = trained.advise(CROWDED, { depth: 3 });
    const roomy = trained.advise(board('512 256 128 64 / 4 8 0 0 / 2 0 0 0 / 0 0 0 0'), {
      depth: 3,
    });
    expect(risk![best!]).toBeGreaterThan(Math.max(0.02, 10 * roomy.risk![roomy.best!]!));
    expect(risk![best!]).toBe(Math.min(...Object.values(risk!)));
  });

  test('is not stated by a stand-in, or by weights of format 1', () => {
    for (const advisor of [plain, ofPoints]) {
      expect(advisor.advise(TRAPPED, { depth: 2 })).not.toHaveProperty('risk');
    }
  });

  test('decides how deep a review looks', () => {
    const depthOn = (grid: Grid) => {
      const [at] = emptyCells(tilt(grid, 'left').grid);
      return trained.judge({ grid, direction: 'left', spawn: { at: at!, value: 2 } }, 3).depth;
    };
    expect([board('4 2 0 0 / 0 0 2 0 / 0 0 0 0 / 0 0 0 0'), CROWDED].map(depthOn)).toEqual([2, 3]);
  });
});

describe('stored weights', () => {
  const GRID = board('64 32 8 2 / 4 16 8 0 / 2 4 0 0 / 0 2 0 0');

  test('of format 1 give the answers that they always gave', () => {
    expect(ofPoints.advise(GRID, { depth: 3 }).moves).toEqual({
      left: expect.closeTo(5205.35, 1),
      up: expect.closeTo(5120.93, 1),
      right: expect.closeTo(4885.42, 1),
      down: expect.closeTo(5112.73, 1),
    });
  });

  test.each([
    ['2048-weights-2.bin', GRID, 0.0165],
    ['2048-small-weights-1.bin', board('16 8 2 / 4 2 0 / 2 0 0'), 5207],
  ])('%s opens, and gives the same value as ever', (file, grid, value) => {
    const { network, small } = networksIn(`e2e/fixtures/${file}`);
    const { search } = small ? createSmallEvaluator(small) : createRiskEvaluator(network!, 0);
    const values = search(ranksOf(grid), 2, NEVER_STOP);
    expect(Math.abs(values[TILT_ORDER.indexOf('down')]!) / value).toBeCloseTo(1, 1);
  });
});

describe('a time budget', () => {
  test.each([networks, {}])('gives the deepest search that finished (%#)', (weights) => {
    let ticks = 0;
    const timed = createAdvisor({ ...weights, now: () => ticks++ });
    const depths = [0, 5, 50, 200].map((timeMs) => {
      const started = ticks;
      const advice = timed.advise(MIDDLE_GAME, { timeMs });
      expect(ticks - started).toBeLessThanOrEqual(timeMs + 2);
      expect(advice).toEqual(
        (weights === networks ? trained : plain).advise(MIDDLE_GAME, { depth: advice.depth! }),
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
      const { luck, moves } = ofPoints.judge({ grid: MIDDLE_GAME, direction: 'right', spawn }, 2);
      const next = ofPoints.advise(withTile(after, spawn.at, spawn.value), { depth: 1 });
      expect(moves.right! + luck).toBeCloseTo(gained + next.moves[next.best!]!, 4);
      mean += chance * luck;
    }
    expect(mean).toBeCloseTo(0, 4);
  });

  test('is nothing on average by risk too', () => {
    const spawns = spawnsAfter(tilt(MIDDLE_GAME, 'right').grid);
    const lucks = spawns.map(
      ({ chance, ...spawn }) =>
        chance * trained.judge({ grid: MIDDLE_GAME, direction: 'right', spawn }, 2).luck,
    );
    expect(Math.max(...lucks)).toBeGreaterThan(0);
    expect(lucks.reduce((a, b) => a + b)).toBeCloseTo(0, 4);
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
        const played = playGame(trained, { size, seed, budget: { depth: 1 }, maxMoves: 400 });
        const { grid, score } = unwrap(replay2048(played.record)).state;
        expect(played).toMatchObject({ score, maxTile: maxTile(grid), over: isGameOver(grid) });
      }),
      { numRuns: 25 },
    );
  });

  test.each([
    ['the shipped network', trained, 4, 1, 20, 100_000],
    ['the 3×3 network', trained, 3, 1, 60, 4200],
    ['the heuristic', plain, 4, 2, 3, 15_000],
  ])('%s plays well', (_, advisor, size, depth, count, least) => {
    const games = Array.from({ length: count }, (_, seed) =>
      playGame(advisor, { size, seed: `${seed}`, budget: { depth }, maxMoves: Infinity }),
    );
    expect(summarise(games).mean).toBeGreaterThan(least);
  });
});
