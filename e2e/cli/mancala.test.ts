import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { BOOK_FILE } from '../../src/games/mancala/engine/book.js';
import { completeRules } from '../../src/games/mancala/rules/rules.js';
import { createEngine, DEFAULT_RULES, startPosition } from '../../src/library/mancala.js';
import { startMancalaEngine } from '../../src/node/threads/client.js';
import { assetPath } from '../../src/node/paths.js';
import { BIN, jsonLines, tiltsow } from '../support/command.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { minimax, positionOf } from '../../testing/mancala-minimax.js';
import { hasPty, startInPty } from '../support/pty.js';

const ENDING = '1 0 0 2 0 1 20 / 0 1 0 0 3 0 20 s';
const OVER = '0 0 0 0 0 0 20 / 1 0 0 0 0 2 25 s';
const OPENING_PITS = { 1: -14, 2: -10, 3: 8, 4: -2, 5: -8, 6: 4 };

describe('solve', () => {
  test('gives every pit of the start, from the book', () => {
    const { stdout, stderr, status } = tiltsow(['mancala', 'solve']);
    expect(stdout).toBe(`4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s
South to move: South wins by 8 (proven).
  Pit 1  -14  proven
  Pit 2  -10  proven
  Pit 3   +8  proven, best
  Pit 4   -2  proven
  Pit 5   -8  proven
  Pit 6   +4  proven
The whole turn: pits 3, 6.
`);
    expect([stderr, status]).toEqual(['', 0]);
  });

  test.each([
    [['--empty-capture', '--leftovers', 'nobody'], { emptyCapture: true, leftovers: 'nobody' }],
    [
      ['--mode', 'avalanche', '--leftovers', 'emptier'],
      { mode: 'avalanche', leftovers: 'emptier' },
    ],
  ] as const)('follows %j, and reads a position without quotes', (flags, rules) => {
    const { stdout } = tiltsow(['mancala', 'solve', ...ENDING.split(' '), ...flags, '--json']);
    const [answer] = jsonLines(stdout);
    expect(answer!['pits']).toEqual(minimax(completeRules(rules))(positionOf(ENDING)));
  });

  test('answers a stream in order, and goes on after a bad line', () => {
    const input = [ENDING, '1 2 3', '', OVER, '99 0 0 0 0 0 0 / 99 0 0 0 0 0 0 s', ENDING];
    const { stdout, stderr, status } = tiltsow(['mancala', 'solve', '-', '--best', '--json'], {
      input: input.join('\r\n'),
    });
    const value = Math.max(...Object.values(minimax(DEFAULT_RULES)(positionOf(ENDING))));
    expect(jsonLines(stdout)).toMatchObject([
      { value, proven: true },
      { error: { code: 'bad-position' } },
      { value: -8, best: null, proven: true },
      { error: { code: 'too-many-stones' } },
      { value, proven: true },
    ]);
    expect(Object.keys(jsonLines(stdout)[0]!['pits']!)).toHaveLength(1);
    expect(stderr).toMatch(/^tiltsow: line 2: .*\ntiltsow: line 5: .*limit is 144.\n$/);
    expect(status).toBe(1);
  });

  test.each([[['--stones', '12']], [['--no-book']]])(
    'with %j and too little time, says that it estimates',
    (flags) => {
      const { stdout, status } = tiltsow(['mancala', 'solve', ...flags, '--time', '0.05']);
      expect(stdout).toMatch(/ \(estimated\)\.\n( {2}Pit \d +[+-]?\d+ {2}estimated.*\n){6}/);
      expect(status).toBe(0);
    },
  );

  test('gives a stream the same answers on three threads as on one, and then ends', () => {
    const input = [ENDING, '2 2 2 3 3 3 0 / 2 2 2 3 3 2 0 s', ENDING].join('\n');
    const [alone, together] = ['1', '3'].map((jobs) =>
      tiltsow(['mancala', 'solve', '-', '--best', '--json', '--jobs', jobs], { input }),
    );
    expect(jsonLines(alone!.stdout)[1]).toMatchObject({ proven: true });
    expect(together).toMatchObject({ stdout: alone!.stdout, stderr: '', status: 0 });
  });

  test.runIf(hasPty)('shows its progress on a terminal, and Ctrl-C stops it', async () => {
    const terminal = startInPty(['mancala', 'solve', '--stones', '9', '--jobs', '2']);
    expect(await terminal.sees(/M positions/)).toMatch(/\d s, [\d.]+M positions, /);
    terminal.signal('SIGINT');
    await terminal.halts();
  });
});

describe('move', () => {
  test('perfect answers each line before the next is written', async () => {
    const child = spawn(process.execPath, [BIN, 'mancala', 'move', '-', '--level', 'perfect'], {
      env: { ...process.env, TILTSOW_HOME: temporaryFolder() },
    });
    onTestFinished(() => void child.kill());
    const lines = createInterface({ input: child.stdout });
    child.stdin.write('4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 n\n');
    expect(await once(lines, 'line')).toEqual(['Pit 3 (proven)']);
    child.stdin.end(`${OVER}\n`);
    expect(await once(child, 'exit')).toEqual([1, null]);
  });

  test('with a seed, plays as the library does', () => {
    const texts = [1, 2, 3, 4, 5, 6].map((n) => `4 4 4 4 4 ${n} 0 / 4 4 4 4 4 4 0 s`);
    const args = ['mancala', 'move', '-', '--level', 'beginner', '--seed', '7', '--json'];
    const engine = unwrap(createEngine());
    expect(jsonLines(tiltsow(args, { input: texts.join('\n') }).stdout)).toEqual(
      texts.map((text) => unwrap(engine.move(positionOf(text), 'beginner', 7))),
    );
  });
});

test.each([
  [['move'], /--level/],
  [['move', '--level', 'wizard'], /beginner, .*casual, .*strong, expert, perfect/],
  [['move', OVER, '--level', 'casual'], /game is over/],
  [['solve', '4 4 4 / 4 4 4 s'], /South needs 7 numbers/],
  [['solve', '--time', '0'], /above zero/],
  [['solve', '--jobs', '0'], /1 to 256/],
])('%j fails with its cause', (args, cause) => {
  const { stdout, stderr, status } = tiltsow(['mancala', ...args]);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([stdout, status]).toEqual(['', 1]);
});

test('the worker thread drops a cancelled search, and answers the next request', async () => {
  vi.stubEnv('TILTSOW_HOME', temporaryFolder());
  const engine = startMancalaEngine();
  onTestFinished(() => {
    engine.close();
    vi.unstubAllEnvs();
  });
  const request = { position: startPosition(), rules: DEFAULT_RULES, timeMs: Infinity };
  expect((await engine.analyse({ ...request, bestOnly: true })).value).toBe(8);
  const endless = { ...request, position: startPosition({ stones: 9 }) };
  await expect(engine.analyse(endless, AbortSignal.timeout(50))).rejects.toThrow(/timeout/);
  expect(await engine.analyse(request)).toMatchObject({ proven: true, pits: OPENING_PITS });
});

describe('the library', () => {
  test('solves and plays from the book', () => {
    const book = readFileSync(assetPath(BOOK_FILE), 'utf8');
    const engine = unwrap(createEngine({ book, memory: 'small' }));
    expect(unwrap(engine.solve(startPosition()))).toMatchObject({ best: 3, pits: OPENING_PITS });
    expect(unwrap(engine.move(startPosition(), 'perfect'))).toEqual({ pit: 3, proven: true });
  });

  test('finds the book that is installed with it', async () => {
    const built = new URL('../../dist/src/library/mancala.js', import.meta.url);
    const { engineBookUrl } = (await import(built.href)) as { engineBookUrl(this: void): URL };
    expect(readFileSync(engineBookUrl(), 'utf8')).toMatch(/^tiltsow mancala book 1 /);
  });

  test('stops by the clock that it is given', () => {
    let time = 0;
    const engine = unwrap(createEngine({ rules: { stones: 6 }, now: () => time++ }));
    const analysis = unwrap(engine.solve(startPosition({ stones: 6 }), { timeMs: 20 }));
    expect(analysis.proven).toBe(false);
  });

  const engine = unwrap(createEngine());
  test.each([
    ['bad-rules', createEngine({ rules: { stones: 0 } })],
    ['bad-memory', createEngine({ memory: 'vast' as never })],
    ['not-a-book', createEngine({ book: '' })],
    ['game-over', engine.solve(positionOf(OVER))],
    ['bad-side', engine.solve({ holes: [1, 2, 3], turn: 'south' })],
    ['bad-time', engine.solve(startPosition(), { timeMs: NaN })],
    ['no-clock', engine.solve(startPosition(), { timeMs: 1 })],
    ['bad-level', engine.move(startPosition(), 'wizard' as never)],
  ])('fails with the code %s', (code, result) => {
    expect(result).toMatchObject({ ok: false, error: { code } });
  });
});
