import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emptyGrid, withTile } from '../../src/games/2048/rules/grid.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules/rules.js';
import { startEngine2048, startMancalaEngine } from '../../src/node/threads/client.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

const GRID = withTile(emptyGrid(5), { row: 1, col: 1 }, 2);
const MOVE = {
  grid: GRID,
  direction: 'left',
  spawn: { at: { row: 0, col: 0 }, value: 2 },
} as const;
const opening = (stones: number) => ({
  position: startPosition({ stones }),
  rules: DEFAULT_RULES,
  timeMs: 1e9,
});

const ENGINES = {
  mancala() {
    const engine = startMancalaEngine();
    onTestFinished(() => engine.close());
    return {
      answers: async () => (await engine.analyse(opening(1))).proven,
      endless: (signal?: AbortSignal) => engine.analyse(opening(9), signal),
    };
  },
  2048() {
    const engine = startEngine2048();
    onTestFinished(() => engine.close());
    return {
      answers: async () => (await engine.advise(GRID, { depth: 1 })).best !== null,
      endless: (signal?: AbortSignal) => engine.judge(Array(100_000).fill(MOVE), 2, signal),
    };
  },
};

describe.each(Object.entries(ENGINES))('the thread of %s', (_, start) => {
  test('answers again after an abort, and after its death', async () => {
    vi.stubEnv('TILTSOW_HOME', temporaryFolder());
    const { answers, endless } = start();
    const started = once(process, 'worker');
    expect(await answers()).toBe(true);
    await expect(endless(AbortSignal.timeout(50))).rejects.toThrow(/timeout/);
    expect(await answers()).toBe(true);

    const [thread] = (await started) as [Worker];
    const lost = endless();
    void thread.terminate();
    await expect(lost).rejects.toThrow('engine stopped');
    expect(await answers()).toBe(true);
  });
});

test('a program ends once it has its answers, though the engines are open and one is searching', () => {
  const built = new URL('../../dist/src/node/threads/client.js', import.meta.url).href;
  const program = `(async () => {
    const mancala = (await import('${built}')).startMancalaEngine();
    const tiles = (await import('${built}')).startEngine2048();
    console.log(await tiles.load(3, () => {}), (await mancala.analyse(${JSON.stringify(opening(1))})).proven);
    await tiles.advise(${JSON.stringify(GRID)}, { timeMs: 1e9 }, AbortSignal.timeout(50)).catch(() => {});
  })()`;
  const { status, stdout } = spawnSync(process.execPath, ['-e', program], {
    env: { ...process.env, TILTSOW_HOME: temporaryFolder(), FORCE_COLOR: '0' },
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'true true\n' });
});
