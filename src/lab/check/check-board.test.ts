import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.js';
import { emptyCells, emptyGrid, withTile, type Grid } from '../../games/2048/rules/grid.js';
import { flipRows, rotate, transpose } from '../../games/2048/rules/steps.js';
import { merged, rightEffect, swiped, type Call, type Effect } from '../call.js';
import { BOARD_METHODS, LAB_METHODS, type BoardMethod } from '../lab.js';
import { PRESETS } from '../presets.js';
import { callsFor } from './calls.js';
import { checkBoard, firstToMend } from './check-board.js';
import { examine, type StudentBoard } from './examine.js';
import { declarationOf, inPackage, linesOf, nearMissOf, packageOf } from './source.js';

type Use = (method: BoardMethod, grid: Grid) => Grid;
type Code = (call: Call, use: Use) => Effect;

/** A `Board` with `planted` in place of the right methods. */
function boardWith(planted: Partial<Record<BoardMethod, Code>>): StudentBoard {
  return {
    async run(method, calls, standIns) {
      const called = new Set<BoardMethod>();
      const effectOf = (name: BoardMethod, call: Call): Effect => {
        called.add(name);
        const code = standIns.includes(name) ? undefined : planted[name];
        return (
          code?.(call, (other, grid) => effectOf(other, { grid }).grid) ?? rightEffect(name, call)
        );
      };
      return {
        replies: calls.map((call) => ({ got: effectOf(method, call) })),
        called: [...called],
      };
    },
  };
}

const onGrid =
  (step: (grid: Grid) => Grid): Code =>
  ({ grid }) => ({ grid: step(grid) });
const inEachRow = (change: (tiles: number[]) => void): Code =>
  onGrid((grid) =>
    grid.map((before) => {
      const tiles = [...before];
      change(tiles);
      return tiles;
    }),
  );

function merging({ end = 3, skipsGaps = false, again = false }): Code {
  return inEachRow((tiles) => {
    for (let left = 0; left < end; left++) {
      let right = left + 1;
      while (skipsGaps && right < 3 && tiles[right] === 0) right++;
      if (tiles[left] === 0 || tiles[left] !== tiles[right]) continue;
      [tiles[left], tiles[right]] = again ? [0, 2 * tiles[left]!] : [2 * tiles[left]!, 0];
    }
  });
}

function moving({ letters = 'LDRU', back = (turns: number) => 4 - turns, steps = 3 }): Code {
  return ({ grid, letter }, use) => {
    const turns = letters.indexOf(letter!);
    const line = (['swipeLeft', 'mergeLeft', 'swipeLeft'] as const).slice(0, steps);
    const moved = line.reduce<Grid>((before, step) => use(step, before), rotate(grid, turns));
    return { grid: rotate(moved, back(turns) % 4) };
  };
}

const valueFirst: Code = ({ grid, seed }) => {
  const chance = seededRandom(seed!).nextDouble();
  const open = emptyCells(grid);
  const place = chance.next.nextInt(open.length).value;
  return { grid: withTile(grid, open[place]!, chance.value < 0.1 ? 4 : 2) };
};
const withTenSidedDie =
  (isValueFirst: boolean): Code =>
  ({ grid, seed }) => {
    const open = emptyCells(grid);
    const first = seededRandom(seed!).nextInt(isValueFirst ? 10 : open.length);
    const draws = [first.value, first.next.nextInt(isValueFirst ? open.length : 10).value];
    const [place, die] = isValueFirst ? draws.toReversed() : draws;
    return { grid: withTile(grid, open[place!]!, die === 0 ? 4 : 2) };
  };
const threeColumns: Code = ({ grid }) => ({
  grid,
  open: emptyCells(grid).filter(({ col }) => col < 3),
});
const threeByThree = onGrid((grid) =>
  grid.map((tiles, row) =>
    tiles.map((tile, col) => (row < 3 && col < 3 ? grid[col]![row]! : tile)),
  ),
);
const neverCleared: Code = ({ grid, isSecond }) => ({
  grid,
  open: [...(isSecond ? emptyCells(emptyGrid(4)) : []), ...emptyCells(grid)],
});
const byColumn: Code = ({ grid }) => ({
  grid,
  open: emptyCells(grid).toSorted((a, b) => a.col - b.col),
});
const oneStep = inEachRow((tiles) => {
  for (let col = 0; col < 3; col++)
    if (tiles[col] === 0) [tiles[col], tiles[col + 1]] = [tiles[col + 1]!, 0];
});
const threeRows = onGrid((grid) => swiped(grid).with(3, [...grid[3]!]));
const copiesOver = inEachRow((tiles) => tiles.forEach((_, col) => (tiles[col] = tiles[3 - col]!)));
const fromTheRight = inEachRow((tiles) => {
  for (let col = 3; col > 0; col--)
    if (tiles[col] === tiles[col - 1]) tiles.splice(col - 1, 2, 2 * tiles[col]!, 0);
});
const smallOnly = onGrid((grid) =>
  grid.map((tiles) => (tiles.includes(1024) ? [0, 0, 0, 0] : merged([tiles])[0]!)),
);

test.each<[BoardMethod, string, number, Code]>([
  ['updateOpenSpaces', 'never-cleared', 0, neverCleared],
  ['updateOpenSpaces', 'wrong-order', 0, byColumn],
  ['updateOpenSpaces', 'loop-stops-early', 0, threeColumns],
  ['addRandomTile', 'random-order', 0, valueFirst],
  ['addRandomTile', 'random-order', 0, withTenSidedDie(true)],
  ['addRandomTile', 'wrong-draws', 0, withTenSidedDie(false)],
  ['transpose', 'loop-stops-early', 1, threeByThree],
  ['swipeLeft', 'loop-stops-early', 1, threeRows],
  ['swipeLeft', 'gap-left', 1, oneStep],
  ['mergeLeft', 'loop-stops-early', 2, merging({ end: 2 })],
  ['mergeLeft', 'merges-across-gap', 2, merging({ skipsGaps: true })],
  ['mergeLeft', 'merges-twice', 2, merging({ again: true })],
  ['mergeLeft', 'wrong-end', 3, fromTheRight],
  ['mergeLeft', 'tile-lost', 1, smallOnly],
  ['transpose', 'swaps-twice', 1, onGrid((grid) => transpose(transpose(grid)))],
  ['transpose', 'other-method', 1, onGrid(flipRows)],
  ['flipRows', 'overwrites', 1, copiesOver],
  ['makeMove', 'no-second-swipe', 3, moving({ steps: 2 })],
  ['makeMove', 'wrong-rotations', 1, moving({ letters: 'LURD' })],
  ['makeMove', 'wrong-rotations', 1, moving({ back: (turns) => turns })],
  ['makeMove', 'wrong-rotations', 1, moving({ back: () => 0 })],
])('in %s, %s alone is named, on a board of %i tiles', async (method, code, tiles, planted) => {
  const { slips, example } = await examine(boardWith({ [method]: planted }), method);
  expect(slips.map((slip) => slip.code)).toEqual([code]);
  expect(example!.call.grid.flat().filter(Boolean)).toHaveLength(tiles);
});

test.each<[BoardMethod, number, string]>([
  ['addRandomTile', 4, 'extra-draws'],
  ['addRandomTile', 2, 'missing-draws'],
  ['addRandomTile', -1, 'seeds-again'],
  ['flipRows', 1, 'extra-draws'],
])(
  '%s with right boards and %i steps of the generator has %s',
  async (method, randomSteps, code) => {
    const board = boardWith({
      [method]: (call: Call) => ({ ...rightEffect(method, call), randomSteps }),
    });
    expect((await examine(board, method)).slips).toMatchObject([{ code }]);
  },
);

test('a fault that fits no usual slip is shown, and not named', async () => {
  const swapsCorners = onGrid((grid) => transpose(grid[0]![0] === 8 ? flipRows(grid) : grid));
  const { slips, example } = await examine(boardWith({ transpose: swapsCorners }), 'transpose');
  expect([slips, example!.call.grid]).toEqual([[], withTile(emptyGrid(4), { row: 0, col: 0 }, 8)]);
});

test('each method gets thousands of calls, the presets among them, and none that the course rules out', () => {
  for (const method of LAB_METHODS) expect(callsFor(method).length).toBeGreaterThan(2000);
  const boards = callsFor('mergeLeft').map(({ grid }) => grid.join());
  expect(PRESETS.filter(({ grid }) => !boards.includes(grid.join()))).toEqual([]);
  expect([...new Set(callsFor('makeMove').map(({ letter }) => letter))].join('')).toMatch(
    /^[LURD]{4}$/,
  );
  expect(callsFor('addRandomTile').filter(({ grid }) => emptyCells(grid).length === 0)).toEqual([]);
});

const SOURCE = BOARD_METHODS.map(
  (method) => `void ${method}(${method === 'makeMove' ? 'char c' : ''}) { work(); }`,
).join('\n');

test('the first broken method is blamed, and one that only calls it is marked', async () => {
  const board = boardWith({
    swipeLeft: threeRows,
    flipRows: onGrid((grid) => grid),
    makeMove: moving({}),
  });
  const source = SOURCE.replace('flipRows() { work();', 'flipRows() { /* } to do */').replace(
    'void transpose',
    '// void transpose',
  );
  const reports = await checkBoard(board, source);
  expect(reports.map(({ status }) => status).join(' ')).toBe(
    'right right wrong right missing unwritten inherited',
  );
  expect(reports.at(-1)!.brokenCalls).toEqual(['swipeLeft']);
  expect(firstToMend(reports)).toMatchObject({ method: 'swipeLeft', line: 3 });
});

test('a method that calls a broken one still has its own slip named', async () => {
  const board = boardWith({ swipeLeft: threeRows, makeMove: moving({ steps: 2 }) });
  expect((await checkBoard(board, SOURCE)).at(-1)).toMatchObject({
    status: 'wrong',
    slips: [{ code: 'no-second-swipe' }],
  });
});

const turning =
  (letters: string): Code =>
  ({ grid, letter }, use) => {
    const turned = (from: Grid, turns: number): Grid =>
      turns === 0 ? from : turned(use('rotateBoard', from), turns - 1);
    const turns = letters.indexOf(letter!);
    return { grid: turned(swiped(merged(use('swipeLeft', turned(grid, turns)))), (4 - turns) % 4) };
  };
const backwards = onGrid((grid) => rotate(grid, 3));
const bySteps: Code = ({ grid }, use) => ({ grid: use('flipRows', use('transpose', grid)) });

test.each<[BoardMethod, string, Partial<Record<BoardMethod, Code>>]>([
  ['rotateBoard', 'inherited', { rotateBoard: backwards, makeMove: turning('LDRU') }],
  ['rotateBoard', 'wrong', { rotateBoard: backwards, makeMove: turning('DLRU') }],
  ['makeMove', 'wrong', { makeMove: turning('LURD') }],
  ['flipRows', 'wrong', { flipRows: copiesOver, rotateBoard: bySteps, makeMove: turning('LURD') }],
  [
    'swipeLeft',
    'inherited',
    { swipeLeft: threeRows, rotateBoard: backwards, makeMove: turning('LURD') },
  ],
])('with turns, %s is blamed first, and makeMove is %s', async (method, status, planted) => {
  const reports = await checkBoard(boardWith(planted), SOURCE);
  expect([reports.length, firstToMend(reports)!.method]).toEqual([7, method]);
  expect(reports[6]!.status).toBe(status);
  expect(reports[6]!.rotateBoard !== undefined).toBe(method === 'rotateBoard');
});

test('a row that is not on the board shown is said to be from another', async () => {
  const noteOn = async (again: boolean) => {
    const board = boardWith({ mergeLeft: merging({ skipsGaps: true, again }) });
    const { slips, example } = await examine(board, 'mergeLeft');
    return [example!.call.grid[0]!.join(' '), slips[0]!.message];
  };
  expect(await noteOn(false)).toEqual(['2 0 2 0', expect.stringContaining('gap: [2 0 2 0]')]);
  expect(await noteOn(true)).toEqual(['2 2 0 0', expect.stringContaining('on another board, [')]);
});

test('a near miss is a method with a like name, or another signature', () => {
  for (const head of ['void fliprows()', 'void flipRow()', 'int[][] flipRows(int[][] grid)'])
    expect(nearMissOf(`void print() { flipRows(); } public ${head} {}`, 'flipRows')).toBe(head);
  expect(nearMissOf('void mergeLeft() {} // void swipeleft() {}', 'swipeLeft')).toBeUndefined();
});

test('comments and literals hide nothing, and a change of package moves no line', () => {
  const decoy = fc.constantFrom(
    '// package no; void flipRows() {}\n',
    '/* package no;\r\n void flipRows() {} " */',
    'String s = "/* \\" void flipRows() {}";',
    `char c = '"';`,
    '\r\n',
  );
  const name = fc.constantFrom('', 'game', 'edu.course.game');
  fc.assert(
    fc.property(fc.array(decoy), name, name, (decoys, from, to) => {
      const before = `${from && `package ${from};`}${decoys.join('')}`;
      const moved = inPackage(`${before}void flipRows() { work(); }`, to);
      expect(packageOf(moved)).toBe(to);
      expect(declarationOf(moved, 'flipRows')).toMatchObject({
        line: linesOf(before).length,
        isEmpty: false,
      });
    }),
  );
});
