// `tiltsow profile` and `--profile`, over the data folder of the first release.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { jsonLines, tiltsow } from '../support/command.js';

function inFolder(fixture: string) {
  const home = temporaryFolder();
  cpSync(`e2e/fixtures/${fixture}`, home, { recursive: true });
  return (line: string, input = '') => tiltsow(line.split(' '), { home, input });
}

test('a new profile starts empty, can take its earlier games, and can be deleted and brought back', () => {
  const run = inFolder('data-folder-1');
  const names = () => jsonLines(run('profile --json').stdout).map(({ name }) => name);
  const played = (flag: string) =>
    jsonLines(run(`stats --json${flag}`).stdout).map((each) => each['played']);
  expect(jsonLines(run('profile add 李明 --json').stdout)).toMatchObject([
    { name: '李明', earlierGames: 1 },
  ]);
  expect([names(), played(' --profile 李明')]).toEqual([
    ['', '李明'],
    [0, 0, 0],
  ]);
  expect(run('play --profile 李明', 'quit').stdout).not.toContain('Continue');
  expect(run('play 2048 --profile 李明', 'a\nd').stdout).toContain("play 2048 --profile '李明'");
  expect(run('play', 'quit').stdout).toContain('2048. Continue: 16 points');
  expect(run('profile take-games --profile 李明').stdout).toBe('李明 has taken 1 game.\n');
  expect([played(''), played(' --profile 李明')]).toEqual([
    [1, 1, 0],
    [1, 0, 0],
  ]);

  run('profile delete 李明');
  expect(names()).toEqual(['']);
  expect(run('stats --profile 李明')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no profile called'),
  });
  run('profile undelete 李明');
  expect(played(' --profile 李明')).toEqual([1, 0, 0]);
  expect(run('profile add 李明').stderr).toContain('already plays here');
  expect(run('sync').stderr).toContain('No host keeps this profile');
  expect(run('profile connect nowhere').stderr).toContain("not a host's address");
});

test('a folder with profiles of format 1 opens, with its game that was put aside', () => {
  const run = inFolder('data-folder-2');
  expect(jsonLines(run('profile --json').stdout)).toEqual([
    { name: '', face: 'fox', host: null },
    { name: 'Bo', face: 'owl', host: 'http://127.0.0.1:8048' },
  ]);
  expect(run('profile bring-back 2048').status).toBe(0);
  expect(run('play 2048', 'quit').stdout).toContain('Your saved game goes on.');
  expect(run('profile bring-back 2048').stderr).toContain('No such game');
});
