import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/core/document.js';
import { isRecordOf } from '../../src/core/game-kind.js';
import { unwrap } from '../../src/core/result.js';
import { KIND_2048 } from '../../src/games/2048/kind.js';
import { replay2048 } from '../../src/games/2048/rules/record.js';
import { MANCALA_KIND } from '../../src/games/mancala/kind.js';
import { replayMancala } from '../../src/games/mancala/rules/record.js';
import { KEPT_GAME_DOCUMENT } from '../../src/play/kept-game.js';
import { BIN, tiltsow } from '../support/command.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { mancalaSave, save2048 } from '../../testing/saves.js';
import { homeWith, savedMoves, scoresIn, whole2048 } from '../support/terminal-play.js';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/terminal-${name}-1.json`, import.meta.url), 'utf8');
const play = (home: string, args: string[], ...lines: string[]) =>
  tiltsow(['play', ...args], { home, input: lines.join('\n') });

test('saves and preferences of format 1 open, and play goes on from them', () => {
  const home = homeWith({
    2048: fixture('save-2048'),
    mancala: fixture('save-mancala'),
    preferences: fixture('preferences'),
  });
  const lines = ['2048', 'redo', 'menu', 'mancala', 'new', 'yes', 'two', '', 'cancel', 'quit'];
  const { stdout } = play(home, [], ...lines);
  expect(stdout).toContain(
    '1. Mancala. Continue: Ada 2, Strong Bear 4\n2. 2048. Continue: 16 points',
  );
  expect(stdout).toContain('Strong Bear, north: pits 1 2 0 2 10 9, store 4.');
  expect(stdout).toMatch(/First player \[Ada\][^]*Second player \[李明\]/);
  expect(stdout).toMatch(/Your game of Mancala is saved[^]*Your game of 2048 is saved/);
  expect([savedMoves(home, '2048'), savedMoves(home, 'mancala')]).toEqual(['LDRDLU', '321463']);
});

test('finished games of format 1 replay to their scores', () => {
  const [tiles, stones] = ['game-2048', 'game-mancala'].map(
    (name) => unwrap(parseDocument(KEPT_GAME_DOCUMENT, fixture(name))).record,
  );
  expect(isRecordOf(KIND_2048, tiles!) && unwrap(replay2048(tiles)).state.score).toBe(80);
  expect(isRecordOf(MANCALA_KIND, stones!) && unwrap(replayMancala(stones)).state.holes).toEqual([
    0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 32,
  ]);
});

test('two terminals on one save store every move that they show', async () => {
  const home = homeWith({ 2048: save2048({ rules: { size: 8 } }) });
  const env = { ...process.env, TILTSOW_HOME: home };
  const terminals = [1, 2].map(() => spawn(process.execPath, [BIN, 'play', '2048'], { env }));
  const outputs = terminals.map(({ stdout }) => text(stdout));
  await Promise.all(terminals.map(({ stdout }) => once(stdout, 'readable')));
  for (const { stdin } of terminals) stdin.end('w\na\ns\nd\n'.repeat(40));
  const shown = (await Promise.all(outputs)).join('').match(/\b(?:Up|Left|Down|Right)\. /g) ?? [];
  expect(shown.length).toBeGreaterThan(160);
  expect(savedMoves(home, '2048')).toHaveLength(shown.length);
});

test('a damaged save is reported and kept, and a fresh game starts', () => {
  const damaged = [fixture('save-2048').slice(0, 60), JSON.stringify(mancalaSave({ moves: '33' }))];
  const home = homeWith({ 2048: damaged[0]!, mancala: damaged[1]!, settings: '{' });
  const { status, stdout } = play(home, [], 'mancala', '1');
  expect(status).toBe(0);
  expect(stdout).toContain('2048: The saved game is damaged: part of it is missing.');
  expect(stdout).toContain('Mancala: The saved game is damaged: its moves cannot be replayed.');
  const copies = readdirSync(join(home, 'saves')).filter((name) => name.includes('.damaged-'));
  expect(copies.sort().map((name) => readFileSync(join(home, 'saves', name), 'utf8'))).toEqual([
    ...damaged,
    '{',
  ]);
  expect(savedMoves(home, 'mancala')).toMatch(/^1/);
});

test('a save from a newer tiltsow is left as it is', () => {
  const newer = JSON.stringify({ ...save2048({}), format: 3 });
  const home = homeWith({ 2048: newer });
  const { status, stderr } = play(home, ['2048'], 'asd');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('newer tiltsow'),
  });
  expect(readFileSync(join(home, 'saves', '2048.json'), 'utf8')).toBe(newer);
});

test('where nothing can be written, play goes on and never claims to have saved', () => {
  const home = join(temporaryFolder(), 'a file');
  writeFileSync(home, '');
  const { status, stdout, stderr } = play(home, ['2048', '--seed', '2022'], 'a');
  expect(stdout).toMatch(/not being saved[^]*Left\./);
  expect(stdout).not.toContain('is saved');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('not a folder'),
  });
});

test('a score that cannot be stored waits in the save, and is stored by the next run', () => {
  const { keys, score } = whole2048(7);
  const home = temporaryFolder();
  writeFileSync(join(home, 'scores.txt'), '# tiltsow scores format 2\n');
  const first = play(home, ['2048', '--size', '3', '--seed', '7'], keys);
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('is not stored yet') });
  rmSync(join(home, 'scores.txt'));
  expect(play(home, []).status).toBe(0);
  expect(scoresIn(home)).toMatchObject([{ score }]);
});
