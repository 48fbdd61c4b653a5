// Solvers that share a proof, taking turns on one thread, in seeded orders that real threads seldom reach.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ALL_RULES, minimax, positions } from '../../../../testing/mancala-minimax.js';
import { DEFAULT_RULES, startPosition } from '../rules/rules.js';
import { rulesKey } from './book.js';
import { BusyMarks } from './busy-marks.js';
import { leadOf } from './options.js';
import { Prover } from './prover.js';
import { SolverTables } from './solver.js';
import type { Work } from './work.js';
import {
  sharedMemory,
  SharedTables,
  HelpingSolver,
  LeadingSolver,
  type ProofRequest,
} from './parallel-solver.js';

const MEMBERS = [0, 1, 2];
const turns = fc
  .array(fc.constantFrom(...MEMBERS), { maxLength: 12 })
  .map((order) => [...order, ...MEMBERS]);

test.each(ALL_RULES.map((rules) => [rulesKey(rules), rules] as const))(
  'under %s, each of three provers finds a true bound',
  (_, rules) => {
    const plain = minimax(rules);
    const memory = sharedMemory({ endgameStones: 0, boundsMegabytes: 8 });
    const provers = MEMBERS.map(() => {
      const tables = new SharedTables(memory);
      const prover = new Prover(rules, tables.proofs, tables.endgameFor(rules));
      prover.share(new BusyMarks(memory.busy));
      return prover;
    });
    const slices = fc.integer({ min: 1, max: 5 });
    fc.assert(
      fc.property(positions(7), turns, slices, (position, order, slice) => {
        const gain = Math.max(...Object.values(plain(position))) - leadOf(position);
        for (const target of [gain + 1, gain]) {
          const proofs = provers.map((prover) => prover.prove(position, target, slice));
          const bounds = new Map<number, number>();
          while (bounds.size < MEMBERS.length) {
            for (const member of order) {
              const step = bounds.has(member) ? undefined : proofs[member]!.next();
              if (step?.done) bounds.set(member, step.value + 0);
            }
          }
          expect([...bounds.values()]).toEqual([gain + 0, gain + 0, gain + 0]);
        }
      }),
      { numRuns: 20 },
    );
  },
);

test('a team builds the endgame table of one thread, and reads and saves each layer once', () => {
  const sizes = { endgameStones: 10, boundsMegabytes: 8 };
  const alone = new SolverTables(sizes).endgameFor(DEFAULT_RULES);
  while (!alone.isComplete) alone.growALittle();
  const whole = Buffer.from(alone.gains.buffer);
  fc.assert(
    fc.property(turns, fc.integer({ min: 1, max: 10 }), (order, cached) => {
      const cache = {
        load: vi.fn((_: unknown, stones: number, layer: Int8Array) => {
          const { byteOffset, length } = layer;
          if (stones === cached) layer.set(alone.gains.subarray(byteOffset, byteOffset + length));
          return stones === cached;
        }),
        save: vi.fn((_: unknown, _stones: number, layer: Int8Array) => {
          const { byteOffset, length } = layer;
          expect(
            whole.compare(Buffer.from(layer), 0, length, byteOffset, byteOffset + length),
          ).toBe(0);
        }),
      };
      const memory = sharedMemory(sizes);
      const tables = MEMBERS.map(() => new SharedTables(memory).endgameFor(DEFAULT_RULES, cache));
      while (!tables.every((table) => table.isComplete)) {
        for (const member of order) tables[member]!.growALittle();
      }
      expect(whole.equals(Buffer.from(memory.gains))).toBe(true);
      expect([cache.load.mock.calls.length, cache.save.mock.calls.length]).toEqual([10, 9]);
    }),
    { numRuns: 4 },
  );
});

test.each([
  ['rests', (leader: LeadingSolver) => leader.stopHelpers()],
  ['turns to estimates', (leader: LeadingSolver) => leader.estimate(startPosition(), 0)],
  ['starts another proof', (leader: LeadingSolver) => leader.search(startPosition()).best().next()],
])('a helper stops when the leader %s', (_, dropProof) => {
  const memory = sharedMemory({ endgameStones: 0, boundsMegabytes: 8 });
  const helper = new HelpingSolver(DEFAULT_RULES, memory);
  const jobs: Work<void>[] = [];
  const helpers = [(request: ProofRequest) => void jobs.push(helper.help(request))];
  const leader = new LeadingSolver(DEFAULT_RULES, memory, () => helpers);
  leader.search(startPosition()).best().next();
  const nodesAlone = leader.nodes;
  expect(jobs[0]!.next().done).toBe(false);
  expect(leader.nodes).toBe(nodesAlone + helper.nodes);
  dropProof(leader);
  expect(jobs[0]!.next().done).toBe(true);
});
