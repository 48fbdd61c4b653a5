// A data folder that the first release wrote opens whole, even if tiltsow is killed as it migrates.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ownSeats } from '../../src/node/saves/hosts.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { BIN, jsonLines, tiltsow } from '../support/command.js';
import { savedMoves, scoresIn } from '../support/terminal-play.js';

const FOLDER = 'e2e/fixtures/data-folder-1';

/** Kills the process just after it has renamed so many files into place, or else just before the first. */
const killAfter = (renames: number) => `data:text/javascript,
  import fs from 'node:fs';
  const rename = fs.renameSync;
  let left = ${renames};
  fs.renameSync = (...paths) => {
    if (left > 0) rename(...paths);
    if (--left <= 0) process.kill(process.pid, 'SIGKILL');
  };`;

test.each([
  ['as it is', undefined, 1],
  ['after a kill before anything is rewritten', 0, 1],
  ['after a kill with its preferences among the settings, and not yet removed', 1, 1],
  ['after a kill with that save in the new format, and the rest in the old', 2, 2],
])('the folder opens whole %s', (_, renames, format) => {
  const home = temporaryFolder();
  cpSync(FOLDER, home, { recursive: true });
  vi.stubEnv('TILTSOW_HOME', home);
  const saved = () => JSON.parse(readFileSync(join(home, 'saves', 'mancala.json'), 'utf8'));
  if (renames !== undefined) {
    const args = ['--import', killAfter(renames), BIN, 'play', 'mancala'];
    const env = { ...process.env, TILTSOW_HOME: home };
    expect(spawnSync(process.execPath, args, { env, input: '4\n' }).status).not.toBe(0);
  }
  expect(saved().format).toBe(format);
  expect(savedMoves(home, 'mancala')).toBe(format === 1 ? '3621' : '36214');

  const lines = ['2048', 'redo', 'menu', 'mancala', 'new', 'yes', 'two', '', 'cancel', 'quit'];
  const { stdout } = tiltsow(['play'], { home, input: lines.join('\n') });
  expect(stdout).toMatch(/Mancala. Continue: Zoë \d, Casual Cat \d\n2. 2048. Continue: 16 points/);
  expect(stdout).toContain('Casual Cat, north');
  expect(stdout).toMatch(/First player \[Zoë\][^]*Second player \[李明\]/);
  expect(stdout).not.toMatch(/damaged|not being saved/);
  expect(savedMoves(home, '2048')).toBe('ULDRULDR');
  expect(saved().record.moves).toMatch(/^3621/);

  expect(tiltsow(['daily', '--date', '2026-12-25'], { home }).stdout).toContain(
    'Score 24. 242 moves left.',
  );
  expect(jsonLines(tiltsow(['stats', '--json'], { home }).stdout)).toMatchObject([
    { game: 'mancala', played: 1, moves: 10, names: ['Zoë', '李明'] },
    { game: '2048', played: 1, moves: 24, score: { mean: 100 } },
    { game: 'oware', played: 0 },
  ]);
  expect(scoresIn(home).map(({ score }) => score)).toEqual([100, 12, 36]);
  const { players } = JSON.parse(readFileSync(join(FOLDER, 'saves', 'hosts.json'), 'utf8'));
  expect(ownSeats().value.hosts).toEqual(players);
});
