import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { fail, ok, type Result } from '../../../core/result.js';
import { emptyGrid, withTile } from '../rules/grid.js';
import { createMemory } from './network/kernel.js';
import type { Networks } from './networks.js';
import { createResponder2048 } from './responder.js';
import type { ProgressListener } from './service.js';

const GRID = withTile(emptyGrid(4), { row: 1, col: 1 }, 2);
const MOVE = {
  grid: GRID,
  direction: 'left',
  spawn: { at: { row: 0, col: 0 }, value: 2 },
} as const;
const NETWORK = ok({
  network: { memory: createMemory('play', false), prediction: 'risk', step: 1 },
} as const);
const DEPTH = { depth: 1 };

function start() {
  const downloads: { finish(result: Result<Networks>): void; report: ProgressListener }[] = [];
  const engine = createResponder2048(
    (_size, report) => new Promise((finish) => downloads.push({ finish, report })),
    { now: () => 0, pause: () => setImmediate() },
  );
  return { engine, downloads };
}

test('the heuristic answers while the weights load, and says so', async () => {
  const { engine, downloads } = start();
  expect(await engine.advise(GRID, DEPTH)).toMatchObject({
    source: 'heuristic',
    note: expect.stringContaining('still loading'),
  });
  const heard: number[] = [];
  const loading = engine.load(4, (fraction) => heard.push(fraction));
  downloads[0]!.report(0.5);
  downloads[0]!.finish(NETWORK);
  expect(await loading).toBe(true);
  expect(heard).toEqual([0.5, 1]);
  expect((await engine.advise(GRID, DEPTH)).source).toBe('network');
  expect(downloads).toHaveLength(1);
});

test('other sizes load nothing, and need no excuse', async () => {
  const { engine, downloads } = start();
  expect(
    await engine.advise(withTile(emptyGrid(5), { row: 1, col: 1 }, 2), DEPTH),
  ).not.toHaveProperty('note');
  expect(downloads).toHaveLength(0);
});

test('a failed load is explained, and only another load tries again', async () => {
  const { engine, downloads } = start();
  const loading = engine.load(4);
  downloads[0]!.finish(fail('damaged', 'It is cut short.'));
  expect(await loading).toBe(false);
  expect((await engine.advise(GRID, DEPTH)).note).toContain('It is cut short.');
  expect(await engine.judge([MOVE], 1)).toMatchObject([{ source: 'heuristic' }]);
  expect(downloads).toHaveLength(1);
  const retry = engine.load(4);
  downloads[1]!.finish(NETWORK);
  expect(await retry).toBe(true);
});

test('judging waits for the weights, but holds up no hint', async () => {
  const { engine, downloads } = start();
  const judging = engine.judge(
    Array.from({ length: 70 }, () => MOVE),
    1,
  );
  expect((await engine.advise(GRID, DEPTH)).source).toBe('heuristic');
  downloads[0]!.finish(NETWORK);
  expect((await judging).map(({ source }) => source)).toEqual(Array(70).fill('network'));
});

test('a request aborted while it waits is never searched', async () => {
  const { engine } = start();
  const stop = new AbortController();
  const readDepth = vi.fn(() => 1);
  const budget = Object.defineProperty({ ...DEPTH }, 'depth', { get: readDepth });
  const dropped = engine.advise(GRID, budget, stop.signal);
  stop.abort();
  await expect(dropped).rejects.toMatchObject({ name: 'AbortError' });
  expect(readDepth).not.toHaveBeenCalled();
  await engine.advise(GRID, budget);
  expect(readDepth).toHaveBeenCalled();
});

test('an aborted batch stops part of the way through', async () => {
  const { engine, downloads } = start();
  const stop = new AbortController();
  const judged = new Set<number>();
  const moves = Array.from({ length: 1000 }, (_, index) => ({
    ...MOVE,
    get direction() {
      judged.add(index);
      stop.abort();
      return MOVE.direction;
    },
  }));
  const judging = engine.judge(moves, 1, stop.signal);
  downloads[0]!.finish(NETWORK);
  await expect(judging).rejects.toMatchObject({ name: 'AbortError' });
  expect(judged.size).toBe(32);
});
