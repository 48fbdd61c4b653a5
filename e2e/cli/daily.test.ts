// `tiltsow daily`, through a pipe.
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { formatNumber } from '../../src/messages/format.js';
import { record2048, replay2048 } from '../../src/games/2048/rules/record.js';
import { dailyMoves } from '../../testing/daily.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { jsonLines, tiltsow } from '../support/command.js';

const DAY = '2026-01-31';
const keysOf = (moves: string) => moves.replace(/./g, (move) => 'awds'['LURD'.indexOf(move)]!);

test('a game goes on in a second run, has no undo, and keeps its first score', () => {
  const home = temporaryFolder();
  const daily = (...lines: string[]) =>
    tiltsow(['daily', '--date', DAY], { home, input: lines.join('\n') }).stdout;
  const moves = dailyMoves(DAY);
  expect(daily(keysOf(moves.slice(0, 200)), 'undo')).toMatch(
    /50 moves left[^]*"undo" is not a command[^]*Go on with: tiltsow daily --date 2026-01-31/,
  );
  const finished = daily(keysOf(moves.slice(200)), 'review', 'again', keysOf(moves.slice(0, 9)));
  const [day] = jsonLines(tiltsow(['daily', '--date', DAY, '--json'], { home }).stdout);
  const { score } = unwrap(replay2048(record2048(4, day!['seed'] as string, moves))).state;
  expect(day).toMatchObject({ date: DAY, moves: 250, score, streak: 0 });
  expect(finished).toContain('% accuracy');
  expect(finished).toContain(`31 January 2026\n2048: ${formatNumber(score)} points`);
});

test('a day to come is described but not played, and a wrong date is named', () => {
  const described = tiltsow(['daily', '--date', '2999-01-01', '--json']);
  expect(jsonLines(described.stdout)).toMatchObject([{ date: '2999-01-01', score: null }]);
  const refusals = ['2999-01-01', '31/1/2026'].map((date) => tiltsow(['daily', '--date', date]));
  expect(refusals).toMatchObject([
    { status: 1, stderr: expect.stringContaining('opens on that day') },
    { status: 1, stderr: expect.stringContaining('"31/1/2026" is not a date') },
  ]);
});

test('the menu leads to today’s game and back, and keeps its numbers', () => {
  const { stdout } = tiltsow(['play'], { input: 'd\nhelp\nmenu\n4' });
  expect(stdout).toMatch(
    /d\. Daily 2048\n3\. High[^]*250 moves left[^]*Streak: [^]*4\. Quit[^]*Goodbye/,
  );
});
