import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apply } from '../../src/cli/lab/commands/apply.js';
import { Board, parseGrid } from '../../src/library/2048.js';
import { jsonLines, tiltsow } from '../support/command.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { hasReferenceData, referenceLines, referencePath } from '../../testing/reference-data.js';

const BOARD = '2 2 2\n0 4 0\n8 0 8\n';
const run = (args: string[], input: string | Uint8Array = BOARD) =>
  tiltsow(['2048', 'apply', ...args], { input });

test('prints the board as the course does', () => {
  expect(run(['makeMove', '-', '--move', 'R'])).toEqual({
    status: 0,
    stdout: '-    2    4    \n-    -    4    \n-    -    16   \n',
    stderr: '',
  });
});

test('--json gives the grid, and the open spaces of updateOpenSpaces', () => {
  const utf16 = Buffer.from(`\ufeffMy board\r\n${BOARD.replaceAll(' ', '\t')}`, 'utf16le');
  expect(run(['updateOpenSpaces', '-', '--json'], utf16).stdout).toBe(
    '{"grid":[[2,2,2],[0,4,0],[8,0,8]],"open":[[1,0],[1,2],[2,1]]}\n',
  );
});

test('takes a preset, and reads its own output of huge tiles', () => {
  const printed = run(['makeMove', 'big-tiles', '--move', 'L']).stdout;
  const [{ grid }] = jsonLines(run(['print', '-', '--json'], printed).stdout) as [
    { grid: number[][] },
  ];
  expect(grid.map(([first]) => first)).toEqual([2048, 16384, 131072, 256]);
});

test.each([
  [['shuffle', '-'], BOARD, 'There is no method "shuffle"'],
  [['makeMove', '-'], BOARD, 'makeMove needs --move'],
  [['swipeLeft', 'missing.txt'], '', 'missing.txt cannot be read: there is no such file'],
  [['swipeLeft', '-', '--json'], '2 2\n2 3\n', 'Line 2: "3" is not a tile'],
])('%j fails with its cause', (args, input, cause) => {
  const { status, stdout, stderr } = run(args, input);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^tiltsow: [^\n]*\n$/);
  expect(stderr).toContain(cause);
});

test('refuses a file over the limit', () => {
  const file = join(temporaryFolder(), 'huge.txt');
  writeFileSync(file, '0 '.repeat(40_000));
  expect(run(['print', file]).stderr).toContain('over the limit of 64 KB');
});

describe.skipIf(!hasReferenceData)('the Java course', () => {
  type Case = { input: string; method: string; letter?: string; seed?: number; printed: string };

  test('gives the same grids, open spaces and text for every method', async () => {
    const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => void vi.restoreAllMocks());
    const cases = referenceLines<Case & { after: unknown; open?: unknown }>('2048/methods.jsonl');
    expect(cases.length).toBeGreaterThan(0);
    for (const { input, method, letter, seed = 2022, printed, after, open } of cases) {
      const file = referencePath(`2048/inputs/${input}`);
      const options = { seed: String(seed), move: letter };
      await apply(method, file, options);
      expect(stdout.mock.lastCall![0]).toBe(printed);
      await apply(method, file, { ...options, json: true });
      expect(JSON.parse(String(stdout.mock.lastCall![0]))).toEqual({ grid: after, open });
      expect(parseGrid(printed)).toEqual({ ok: true, value: after });
      expect(parseGrid(readFileSync(file, 'utf8')).ok).toBe(true);
    }
  });

  test('plays the same seeded games on its Board', () => {
    type Game = { seed: number; moves: string; final: unknown; tileSum: number };
    for (const { seed, moves, final, tileSum } of referenceLines<Game>('2048/seeded.jsonl')) {
      const board = new Board(seed);
      for (const letter of ['', '', ...moves]) {
        board.makeMove(letter);
        board.updateOpenSpaces();
        board.addRandomTile();
      }
      expect([board.getBoard(), board.showScore()]).toEqual([final, tileSum]);
    }
  });
});
