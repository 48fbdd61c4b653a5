import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tileSum } from '../../src/games/2048/rules/grid.js';
import { newGame } from '../../src/library/2048.js';
import { tiltsow } from '../support/command.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { hasPty, KEYS, startInPty } from '../support/pty.js';

const lab = (lines: string[], ...flags: string[]) =>
  tiltsow(['2048', 'lab', ...flags], { input: `${lines.join('\n')}\n` });

/** The keys of a game that goes round and round to its end, and the line that closes it. */
function wholeGame(seed: number) {
  let game = newGame({ seed });
  let keys = '';
  while (!game.over) {
    game = game.move((['up', 'left', 'down', 'right'] as const)[keys.length % 4]!);
    keys += 'wasd'[keys.length % 4];
  }
  return { keys, ending: `Game over. Score: ${game.score}   showScore(): ${tileSum(game.grid)}` };
}

describe('through a pipe', () => {
  test('tests methods on a file, the same board again, a preset and a paste', () => {
    const file = join(temporaryFolder(), 'my board.txt');
    writeFileSync(file, '2 2\n0 4\n');
    const { status, stdout, stderr } = lab(
      [
        ['1', `'${file}'`, '4'],
        ['2', '7', 'S'],
        ['1', 'one-space-left', '1'],
        ['1', '8 0', '0 16', '', '5'],
        ['1', 'paste', 'A title', '{{0, 32},', ' {64, 0}}', '6', '3'],
      ].flat(),
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('Before:\n2    2    \n-    4    \n\nAfter mergeLeft():\n4    -    \n');
    expect(stdout).toContain("After makeMove('D'):\n-    2    \n2    4    \nSteps: rotateBoard()");
    expect(stdout).toContain('32   64   128  **   \nOpen: (3, 3)');
    expect(stdout).toContain('After transpose():\n8    -    \n-    16   \n');
    expect(stdout).toContain('After flipRows():\n32   -    \n-    64   \n');
  });

  test('names what is wrong with an answer and asks again, until the input ends', () => {
    const { status, stdout } = lab([
      '9',
      '1',
      'missing.txt',
      '13',
      '2 2',
      '2 3',
      '',
      '1',
      '7',
      'x',
    ]);
    expect(status).toBe(0);
    for (const cause of ['Type 1 to 3', 'no such file', '1 to 12', 'Line 2: "3"', '"x" is not w']) {
      expect(stdout).toContain(cause);
    }
  });

  test('plays a full game to its end', () => {
    const { keys, ending } = wholeGame(7);
    const { status, stdout } = lab(['2', ...keys], '--seed', '7');
    expect(status).toBe(0);
    expect(stdout.trimEnd().split('\n').at(-1)).toBe(ending);
  });
});

describe.skipIf(!hasPty)('on a terminal', () => {
  test('tests a method, and quits', async () => {
    const terminal = startInPty(['2048', 'lab']);
    for (const [question, answer] of [
      ['Play a full game', '1'],
      ['Board:', '3'],
      ['Which method?', '4'],
      ['After mergeLeft():\n4    -    4    -', '3'],
    ]) {
      await terminal.sees(question!);
      terminal.type(answer + KEYS.enter);
    }
    expect(await terminal.halts()).toEqual({ status: 0, cooked: true });
  });

  test('plays a full game on single keys, with a pause in the middle', async () => {
    const { keys, ending } = wholeGame(2022);
    const terminal = startInPty(['2048', 'lab']);
    terminal.type(`2${KEYS.enter}`);
    await terminal.sees('q quits');
    terminal.type(keys.slice(0, 20).toUpperCase() + KEYS.ctrlZ);
    expect(await terminal.halts()).toEqual({ stopped: true, cooked: true });
    terminal.foreground();
    terminal.type(keys.slice(20));
    await terminal.sees(ending);
    expect(await terminal.halts()).toEqual({ status: 0, cooked: true });
  });
});
