// `tiltsow mancala match`, with real commands as players.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { legalPits, parseRecord } from '../../src/library/mancala.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { BIN, jsonLines, tiltsow } from '../support/command.js';

const NODE = `"${process.execPath}"`;
const EXAMPLE = `${NODE} "${fileURLToPath(new URL('../../examples/mancala-bot.js', import.meta.url))}"`;

function match(a: string, b: string, flags: string, cwd = temporaryFolder()) {
  return tiltsow(['mancala', 'match', a, b, ...flags.split(' ')], { cwd });
}

test('a seed gives the same match under house rules, and its records replay and are reviewed', () => {
  const cwd = temporaryFolder();
  const flags = '--games 10 --seed 7 --stones 2 --leftovers emptier --json';
  const { status, stdout, stderr } = match(EXAMPLE, 'beginner', `${flags} --records games`, cwd);
  expect([status, stderr]).toEqual([0, '']);
  expect(match(EXAMPLE, 'beginner', flags).stdout).toBe(stdout);

  const files = readdirSync(join(cwd, 'games')).sort();
  const leads = files.map((file, index) => {
    const { rules, positions } = unwrap(
      parseRecord(readFileSync(join(cwd, 'games', file), 'utf8')),
    );
    const end = positions.at(-1)!;
    expect([rules.leftovers, legalPits(end)]).toEqual(['emptier', []]);
    return Math.sign(end.holes[6]! - end.holes[13]!) * (index % 2 === 0 ? 1 : -1);
  });
  const [wins, draws, losses] = [1, 0, -1].map(
    (sign) => leads.filter((lead) => lead === sign).length,
  );
  expect(jsonLines(stdout).at(-1)).toMatchObject({
    wins,
    draws,
    losses,
    games: 10,
    forfeits: [0, 0],
  });
  expect(wins).toBeGreaterThan(losses!);

  expect(tiltsow(['review', 'games/game-02.json'], { cwd }).stdout).toMatch(
    /^beginner \(B\): .* accuracy/m,
  );
  expect(match('casual', 'casual', '--records games', cwd).stderr).toContain('already holds');
});

test('perfect play draws a match with itself, as a level and through `mancala move`', () => {
  const command = `${NODE} "${BIN}" mancala move - --level perfect --stones 1 --json`;
  const { stdout } = match('perfect', command, '--games 6 --stones 1 --time 100');
  expect(stdout).toContain('A scores 50.0%');
  expect(stdout).toContain('do not show who is better');
});

describe.skipIf(process.platform === 'win32')('a faulty command', () => {
  /** Never answers, and leaves a process in the background. */
  const STALLER = 'sleep 600 & echo $! $$ >> pids; wait';
  const pidsIn = (cwd: string) => readFileSync(join(cwd, 'pids'), 'utf8').match(/\d+/g)!;
  const expectAllEnded = (cwd: string) =>
    vi.waitFor(() => {
      const states = spawnSync('ps', ['-o', 'stat=', '-p', pidsIn(cwd).join()], {
        encoding: 'utf8',
      });
      expect(states.stdout).toMatch(/^(?:Z.*\n)*$/);
    }, 10_000);

  test('forfeits each game with the cause, starts afresh, and leaves nothing running', async () => {
    const cwd = temporaryFolder();
    const faults = ['echo oops >&2; exit 3', 'yes 9', 'echo thinking', 'cat /dev/zero', STALLER];
    const cases = faults.map((fault, run) => `${run + 1}) ${fault};;`).join(' ');
    const bot = `echo >> runs; case $(($(wc -l < runs))) in ${cases} esac`;
    const { status, stdout, stderr } = match('casual', bot, '--games 5 --time 0.5 --json', cwd);
    const forfeit = (code: string, words: string) => ({
      result: 'win',
      forfeit: { player: 'B', code, message: expect.stringContaining(words) },
    });
    expect(jsonLines(stdout)).toMatchObject([
      forfeit('crashed', 'status 3'),
      forfeit('illegal-pit', 'pit 9'),
      forfeit('bad-answer', '"thinking"'),
      forfeit('bad-answer', 'too long'),
      forfeit('stalled', '0.5 s. Was the answer flushed'),
      { wins: 5, draws: 0, losses: 0, forfeits: [0, 5] },
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('[B] oops\n')]);
    await expectAllEnded(cwd);
  });

  test('that never answers is told so, and what it writes is shown once, as text', () => {
    const bot = "printf 'no \\033[2Jfile' >&2; exit 1";
    const { status, stdout, stderr } = match(bot, 'casual', '--games 10');
    expect([status, stderr]).toEqual([0, '[A] no \\u001b[2Jfile\n']);
    expect(stdout).toMatch(/\nA never answered, .*\n$/);
    expect(stdout).not.toContain('better');
  });

  test('that prints two lines is told so, and the verdict counts its forfeits', () => {
    const bot = "while read position; do echo hm >&2; printf '1\\n1\\n'; done";
    const { stdout, stderr } = match(bot, 'casual', '--games 10 --seed 1');
    expect(stdout).toContain('more than one line for a position, and then answered pit 1');
    expect(stdout).toContain('B did clearly better, but 10 of 10 games ended in a forfeit.');
    expect(stderr).toMatch(/^(?:\[A\] hm\n){10,}$/);
  });

  test('ends with the match on Ctrl-C, which prints the score so far', async () => {
    const cwd = temporaryFolder();
    const bot = `if [ -e ran ]; then ${STALLER}; fi; touch ran`;
    const child = spawn(
      process.execPath,
      [BIN, 'mancala', 'match', bot, 'casual', '--time', '600'],
      { cwd },
    );
    onTestFinished(() => void child.kill());
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    await vi.waitFor(() => expect(pidsIn(cwd)).toHaveLength(2), 100_000);
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    expect(said).toMatch(/^Game 1: A forfeits\. Asked .*, it exited with status 0\.\n[^]*lost 1\./);
    await expectAllEnded(cwd);
  });
});
