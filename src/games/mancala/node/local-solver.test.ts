import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../testing/temporary-folder.js';
import { ALL_RULES, minimax, positions } from '../../../../testing/mancala-minimax.js';
import { analyse } from '../engine/analysis.js';
import { rulesKey } from '../engine/book.js';
import { boundsBytes, BoundsTable, lowerOf, upperOf } from '../engine/bounds-table.js';
import { Solver, SolverTables } from '../engine/solver.js';
import { finish, until } from '../engine/work.js';
import type { Position } from '../rules/position.js';
import { DEFAULT_RULES, startPosition, type Rules } from '../rules/rules.js';
import { packageFolder } from '../../../node/paths.js';
import { threadedSolver } from './local-solver.js';

const ENDLESS = startPosition({ stones: 9 });

function solve(solver: Solver, position: Position) {
  return finish(analyse(solver, { position, line: 'turn' }));
}

function team(rules: Rules, endgameStones: number, jobs: number) {
  const sizes = { endgameStones, boundsMegabytes: 8 };
  const warn = vi.fn();
  const threaded = threadedSolver(rules, { sizes, jobs, cacheFolder: temporaryFolder(), warn });
  const stop = async () => {
    await Promise.all(threaded.workers.map((worker) => worker.terminate()));
  };
  onTestFinished(stop);
  const workUntil = (isEnough: () => boolean) => {
    finish(until(threaded.solver.search(ENDLESS).best(), isEnough));
  };
  return { ...threaded, alone: new Solver(rules, new SolverTables(sizes)), warn, stop, workUntil };
}

test.each(ALL_RULES.map((rules) => [rulesKey(rules), rules] as const))(
  'under %s, two threads answer as one does, and as a plain minimax',
  async (_, rules) => {
    const { solver, alone, workers, workUntil } = team(rules, 5, 2);
    workUntil(() => workers.length > 0);
    // While this thread only waits, the count can grow by the other's work alone.
    const nodes = solver.nodes;
    await vi.waitUntil(() => solver.nodes > nodes, { timeout: 60_000, interval: 5 });
    const plain = minimax(rules);
    fc.assert(
      fc.property(positions(rules.mode === 'avalanche' ? 24 : 22), positions(7), (large, small) => {
        expect(solve(solver, large)).toEqual(solve(alone, large));
        expect(solve(solver, small).pits).toEqual(plain(small));
      }),
      { numRuns: 4 },
    );
  },
);

test('three threads build the endgame table of one', () => {
  const { solver, alone, workers, workUntil } = team(DEFAULT_RULES, 14, 3);
  workUntil(() => solver.endgame.isComplete);
  solver.stopHelpers();
  finish(alone.warmUp());
  const [built, expected] = [solver, alone].map(({ endgame }) => Buffer.from(endgame.gains.buffer));
  expect(built!.equals(expected!)).toBe(true);
  expect(workers).toHaveLength(2);
});

test('a small position starts no thread', () => {
  const { solver, workers } = team(DEFAULT_RULES, 12, 8);
  expect(solve(solver, startPosition({ stones: 1 })).proven).toBe(true);
  expect(workers).toEqual([]);
});

test('when a thread fails, the solver says so and goes on', async () => {
  const { solver, alone, workers, warn, stop, workUntil } = team(DEFAULT_RULES, 8, 2);
  workUntil(() => workers.length > 0);
  workers[0]!.emit('error', new Error('out of memory'));
  await stop();
  const position = startPosition({ stones: 2 });
  expect(solve(solver, position)).toEqual(solve(alone, position));
  expect(warn.mock.calls).toEqual([[expect.stringContaining('out of memory')]]);
});

test('threads that fight over one bucket never read bounds of another position', async () => {
  const memory = new SharedArrayBuffer(boundsBytes(8));
  const module = pathToFileURL(
    join(packageFolder(), 'dist/src/games/mancala/engine/bounds-table.js'),
  );
  // Every side gets the same hash, and its own number as its bounds.
  const rival = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
    import(${JSON.stringify(module.href)}).then(({ BoundsTable }) => {
      const table = new BoundsTable(workerData);
      table.share();
      parentPort.postMessage('ready');
      for (let own = 1; ; own = (own % 5) + 1) table.store(own, 7, 48, own, own, 1);
    });`,
    { eval: true, workerData: memory },
  );
  onTestFinished(() => void rival.terminate());
  await once(rival, 'message');
  const table = new BoundsTable(memory);
  table.share();
  let wrong = 0;
  for (let found = 0, own = 1; found < 300_000; own = (own % 5) + 1) {
    const entry = table.find(own, 7);
    if (entry === 0) continue;
    found++;
    if (lowerOf(entry) !== own || upperOf(entry) !== own) wrong++;
    if (found % 16 === 0) table.store(6, 7, 48, 6, 6, 1);
  }
  expect(wrong).toBe(0);
});
