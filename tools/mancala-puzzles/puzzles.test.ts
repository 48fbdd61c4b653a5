// Proves a sample of the shipped puzzles again, and tests the miner.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fits, DIFFICULTIES } from '../../src/coach/exercises/progress.js';
import { minimax } from '../../testing/mancala-minimax.js';
import { faultIn, solveWith, type Solve } from './compose.js';
import {
  parsePuzzles,
  positionOf,
  PUZZLES_FILE,
  THEMES,
  type Puzzle,
  kindOfPuzzle,
} from '../../src/games/mancala/exercises/puzzle-file.js';
import { unwrap } from '../../src/core/result.js';
import { Solver, SolverTables } from '../../src/games/mancala/engine/solver.js';
import { stonesInPlay } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { mine } from './mine.js';
import { selectPuzzles } from './select.js';

/** Fuller boards take the small tables of a test too long; `puzzles prove` covers them. */
const MOST_STONES = 22;

const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));
const tables = new SolverTables({ endgameStones: 10, boundsMegabytes: 16 });
const solve = solveWith(new Solver(DEFAULT_RULES, tables));
const small = puzzles.filter((puzzle) => stonesInPlay(positionOf(puzzle)) <= MOST_STONES);

test.each(THEMES.flatMap((theme) => DIFFICULTIES.map((difficulty) => ({ theme, difficulty }))))(
  'three $difficulty $theme puzzles are true',
  (kind) => {
    const sample = small.filter((puzzle) => fits(kindOfPuzzle(puzzle), kind)).slice(0, 3);
    expect(sample.map((puzzle) => faultIn(puzzle, solve))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  },
);

test('a plain minimax over the rules agrees on the smallest puzzles', () => {
  const valuesOf = minimax(DEFAULT_RULES);
  const plain: Solve = (position) => Math.max(...Object.values(valuesOf(position)));
  const sample = small.filter((puzzle) => stonesInPlay(positionOf(puzzle)) <= 8);
  expect(sample.length).toBeGreaterThan(3);
  expect(sample.flatMap((puzzle) => faultIn(puzzle, plain) ?? [])).toEqual([]);
});

test.each<[Partial<Puzzle>, RegExp]>([
  [{ solution: '2' }, /"solution" should be "3"/],
  [{ value: 2 }, /"value" should be 8/],
  [{ theme: 'starve' }, /"theme" should be "steal"/],
  [{ depth: 9 }, /"depth" should be 1/],
  [{ wrong: {} }, /"wrong" should be/],
  // With this lead every pit wins, and with that one none does.
  [{ position: '0 1 2 0 0 3 26 / 0 2 2 2 3 0 7 s' }, /no single winning turn/],
  [{ position: '0 1 2 0 0 3 7 / 0 2 2 2 3 0 26 s' }, /no single winning turn/],
])('the proof finds the fault in %j', (change, fault) => {
  const puzzle = puzzles.find(({ position }) => position === '0 1 2 0 0 3 16 / 0 2 2 2 3 0 17 s')!;
  expect(faultIn({ ...puzzle, ...change }, solve)).toMatch(fault);
});

test('mining goes on from its checkpoint, and finds what one run would', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltsow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (games: number, name: string, using: Solve) =>
    mine(games, join(folder, name), using, () => {});
  // Calling full boards lost keeps the search to the quick ones.
  const quick: Solve = (position) => (stonesInPlay(position) > 16 ? 0 : solve(position));
  const whole = await run(12, 'whole', quick);
  expect(whole.flat()).not.toEqual([]);
  await run(6, 'parts', quick);
  expect(await run(12, 'parts', quick)).toEqual(whole);
  expect(await run(12, 'parts', () => expect.unreachable())).toEqual(whole);
});

test('the selection takes one puzzle from a game, and no position twice', () => {
  const [a, b, c] = [puzzles[0]!, puzzles[1]!, puzzles[2]!];
  expect(selectPuzzles([[a, b]])).toHaveLength(1);
  expect(selectPuzzles([[a], [a], [], [c]])).toEqual([a, c]);
});
