import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { Solver, SolverTables } from '../../src/games/mancala/engine/solver.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules/rules.js';
import { Checkpoint } from './checkpoint.js';
import { verifyEntry } from './verify.js';
import { walkOpenings } from './walk.js';

const PLAN = { allSowings: 1, hardStones: 12, hardNodes: 100, followNodes: 50 };

function newSolver() {
  return new Solver(DEFAULT_RULES, new SolverTables({ endgameStones: 0, boundsMegabytes: 8 }));
}

/** The book of the one-stone game, and the positions searched for it. */
function make(file: string) {
  const solvers = { player: newSolver(), strong: newSolver() };
  const steps = [
    ...walkOpenings(startPosition({ stones: 1 }), PLAN, solvers, new Checkpoint(file)),
  ];
  expect(steps.findIndex(({ waiting }) => waiting === 0)).toBe(steps.length - 1);
  return { book: steps.at(-1)!.book, nodes: solvers.player.nodes + solvers.strong.nodes };
}

test('a book is made once, resumed from a torn checkpoint, and verified', () => {
  const file = join(temporaryFolder(), 'new', 'work.txt');
  const { book } = make(file);
  expect(book.size).toBeGreaterThan(7);
  expect(make(file)).toEqual({ book, nodes: 0 });

  const work = readFileSync(file, 'utf8');
  writeFileSync(file, work.slice(0, work.indexOf('.', work.length / 2) - 1));
  expect(make(file).book).toEqual(book);
  expect(make(file).nodes).toBe(0);

  const solver = newSolver();
  expect([...book].filter(([key, solution]) => verifyEntry(solver, key, solution))).toEqual([]);
});

test.each([
  [{ pit: 6, gain: 1 }, 'pit 6 gains 2, not 1'],
  [{ pit: 1, gain: 3 }, 'pit 1 cannot be played'],
  [{ pit: 5, gain: 0 }, 'pit 6 gains more than 0'],
])('verifying finds the fault in %j', (solution, problem) => {
  expect(verifyEntry(newSolver(), '000021000010', solution)).toMatch(problem);
});
