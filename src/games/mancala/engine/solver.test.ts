import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_RULES, minimax, positionOf, positions } from '../../../../testing/mancala-minimax.js';
import {
  hasReferenceData,
  REFERENCE_RULES,
  referenceLines,
} from '../../../../testing/reference-data.js';
import { isOver, legalPits, type Position } from '../rules/position.js';
import { completeRules, DEFAULT_RULES, startPosition, type Rules } from '../rules/rules.js';
import { analyse, type AnalysisGoal } from './analysis.js';
import { rulesKey } from './book.js';
import { endgameIndex, positionsUpTo, sidesWith } from './endgame-index.js';
import { lookAhead } from './lookahead.js';
import { leadOf, optionAt, optionsOf } from './options.js';
import { Solver, SolverTables } from './solver.js';
import { finish } from './work.js';

const HEAP = fc.integer({ min: 20, max: 90 });

function warmSolver(rules: Rules, endgameStones: number) {
  const solver = new Solver(rules, new SolverTables({ endgameStones, boundsMegabytes: 8 }));
  finish(solver.warmUp());
  return solver;
}

function solve(solver: Solver, position: Position, question: Partial<AnalysisGoal> = {}) {
  return finish(analyse(solver, { position, line: 'move', ...question }));
}

describe.each(ALL_RULES.map((rules) => [rulesKey(rules), rules] as const))('%s', (_, rules) => {
  const plain = minimax(rules);

  test.each([
    ['search alone', 0],
    ['search and table', 4],
    ['table alone', 8],
  ])('%s equals a plain minimax', (_, endgameStones) => {
    const solver = warmSolver(rules, endgameStones);
    fc.assert(
      fc.property(positions(8), (position) => {
        const pits = plain(position);
        const analysis = solve(solver, position);
        expect(analysis).toMatchObject({ proven: true, value: Math.max(...Object.values(pits)) });
        expect(analysis.pits).toEqual(pits);
        expect(pits[analysis.best]).toBe(analysis.value);
      }),
      { numRuns: 25 },
    );
  });

  test('three sowings ahead, it equals a plain minimax with pits of up to 90 stones', () => {
    const shallow = minimax(rules, 3);
    fc.assert(
      fc.property(positions(45, HEAP), (position) => {
        const guesses = lookAhead(position, rules, 3, 'stores');
        expect(Object.fromEntries(guesses.map(({ pit, value }) => [pit, value]))).toEqual(
          shallow(position),
        );
      }),
      { numRuns: 25 },
    );
  });

  test('it equals a plain minimax when a pit of 32 or more is left over', () => {
    // South has at most two turns left, in which North can leave the heap alone or sow it.
    const solver = warmSolver(rules, 4);
    const endings = ['0 0 0 0 0 1', '0 0 0 0 2 0'];
    for (const [south, heap] of endings.flatMap((each) => [32, 47, 130].map((n) => [each, n]))) {
      const position = positionOf(`${south} 3 / 0 ${heap} 0 0 1 0 2 s`);
      expect(solve(solver, position).pits).toEqual(plain(position));
    }
  });
});

test('a pit of 32 or more is worth the best of what the real rules make of it', () => {
  const solver = warmSolver(DEFAULT_RULES, 14);
  fc.assert(
    fc.property(positions(2, fc.integer({ min: 32, max: 33 })), (position) => {
      const values = optionsOf(position, DEFAULT_RULES).map(({ after, sign }) =>
        isOver(after)
          ? leadOf(after, position.turn)
          : sign * solve(solver, after, { bestOnly: true }).value,
      );
      solver.forget();
      expect(solve(solver, position, { bestOnly: true }).value).toBe(Math.max(...values) + 0);
    }),
    { numRuns: 3 },
  );
});

test('the endgame index numbers every position once, fewest stones first', () => {
  const indices = [];
  for (let stones = 0; stones <= 5; stones++) {
    for (let own = 0; own <= stones; own++) {
      for (const side of sidesWith(own)) {
        for (const other of sidesWith(stones - own)) indices.push(endgameIndex(side, other));
      }
    }
  }
  expect(indices).toEqual(Array.from({ length: positionsUpTo(5) }, (_, index) => index));
});

test('the table equals the search where stones go round the board, even while it grows', () => {
  const searcher = warmSolver(DEFAULT_RULES, 0);
  const growing = new Solver(
    DEFAULT_RULES,
    new SolverTables({ endgameStones: 15, boundsMegabytes: 8 }),
  );
  const agree = fc.property(positions(4, fc.integer({ min: 7, max: 13 })), (position) => {
    expect(solve(growing, position)).toEqual(solve(searcher, position));
  });
  fc.assert(agree, { numRuns: 10 });
  finish(growing.warmUp());
  growing.forget();
  fc.assert(agree, { numRuns: 30 });
});

describe('an analysis', () => {
  const solver = warmSolver(DEFAULT_RULES, 12);

  test('of the best pit alone gives the same value and pit, and any pit asked for', () => {
    fc.assert(
      fc.property(positions(20), (position) => {
        const alsoPit = legalPits(position)[0]!;
        const brief = solve(solver, position, { bestOnly: true, alsoPit });
        const { value, best, pits } = solve(solver, position);
        expect(brief).toMatchObject({ value, best, proven: true });
        expect(brief.pits).toEqual({ [best]: value, [alsoPit]: pits[alsoPit] });
      }),
      { numRuns: 30 },
    );
  });

  test('gives a line that covers the turn and keeps the value', () => {
    fc.assert(
      fc.property(positions(16), (position) => {
        const { value, line } = solve(solver, position, { line: 'long' });
        let at = position;
        const movers = new Set([at.turn]);
        for (const pit of line) {
          at = optionAt(at, pit, DEFAULT_RULES).after;
          movers.add(at.turn);
        }
        expect(isOver(at) || movers.size === 2).toBe(true);
        const rest = isOver(at) ? leadOf(at) : solve(solver, at).value;
        expect(at.turn === position.turn ? rest : 0 - rest).toBe(value);
      }),
      { numRuns: 30 },
    );
  });

  test.each([1, 20_000])('with a budget of %i positions stops, and says it estimated', (nodes) => {
    const before = solver.nodes;
    const spent = () => (solver.nodes - before) / nodes;
    const analysis = solve(solver, startPosition({ stones: 6 }), { spent, line: 'turn' });
    expect(analysis).toMatchObject({ proven: false, provenPits: [] });
    expect(Object.keys(analysis.pits)).toHaveLength(6);
    expect(analysis.pits[analysis.best]).toBe(Math.max(...Object.values(analysis.pits)));
    expect(solver.nodes - before).toBeLessThan(nodes + 10_000);
  });

  test('that is cut short calls no wrong value proven, and spoils no later proof', () => {
    const fresh = warmSolver(DEFAULT_RULES, 12);
    fc.assert(
      fc.property(positions(24), fc.integer({ min: 1, max: 20 }), (position, pauses) => {
        let asked = 0;
        const hurried = solve(solver, position, { spent: () => asked++ / pauses });
        const { pits } = solve(fresh, position);
        for (const pit of hurried.provenPits!) expect(hurried.pits[pit]).toBe(pits[pit]);
        if (hurried.proven) expect(hurried.pits).toEqual(pits);
        expect(solve(solver, position).pits).toEqual(pits);
      }),
      { numRuns: 25 },
    );
  });
});

test('with three stones a pit, the first player wins by 2', () => {
  const solver = warmSolver(DEFAULT_RULES, 14);
  expect(solve(solver, startPosition({ stones: 3 }), { bestOnly: true })).toMatchObject({
    value: 2,
    best: 5,
  });
});

// The benchmark `mancala values` checks the fuller boards too.
test.runIf(hasReferenceData).each(Object.entries(REFERENCE_RULES))(
  'the reference values of the %s rules are proven, up to 22 stones',
  (name, rules) => {
    const solver = warmSolver(completeRules(rules), 13);
    const lines = referenceLines<{ position: string; stones: number; value: number; pits: object }>(
      `mancala/values-${name}.jsonl`,
    ).filter(({ stones }) => stones <= 22);
    expect(lines.length).toBeGreaterThan(30);
    for (const { position, value, pits } of lines) {
      expect(solve(solver, positionOf(position))).toMatchObject({ value, pits, proven: true });
    }
  },
);
