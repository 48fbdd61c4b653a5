// The game loop: spawns, the win and the end.
import { expect, test } from 'vitest';
import { gridOf } from '../../../../testing/saves.js';
import { randomFrom, seededRandom } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { GAME_2048, openingState } from './game.js';
import { drawSpawn } from './spawn.js';

function tiltLeft(grid: string, score = 0) {
  const step = unwrap(
    GAME_2048.play({ grid: gridOf(grid), score, random: seededRandom(1) }, 'left'),
  );
  return { ...step.state, types: step.events.map(({ type }) => type) };
}

test('seed 2022 opens as it does in the course', () => {
  expect(openingState(4, seededRandom(2022)).grid).toEqual(
    gridOf('0 0 0 0 / 0 0 0 0 / 0 2 0 0 / 0 2 0 0'),
  );
});

test('a spawn draws the cell, row by row, and then the value', () => {
  const draws = [0.3, 0.09, 0.99, 0.1];
  const random = randomFrom(() => draws.shift()!);
  expect(openingState(2, random).grid).toEqual(gridOf('0 4 / 0 2'));
});

test('one spawn in ten is a 4, and every cell is as likely', () => {
  let random = seededRandom('spawns');
  const cells = [0, 0, 0, 0, 0];
  let fours = 0;
  for (let count = 0; count < 10_000; count++) {
    const spawn = drawSpawn([0, 1, 2, 3, 4], random);
    ({ random } = spawn);
    cells[spawn.at]!++;
    if (spawn.value === 4) fours++;
  }
  expect(Math.abs(fours - 1000)).toBeLessThan(100);
  expect(Math.max(...cells) - Math.min(...cells)).toBeLessThan(200);
});

test('a tilt that moves nothing draws no random number', () => {
  const random = randomFrom(() => expect.unreachable());
  const state = { grid: gridOf('8 4 4 2 / 0 2 2 0 / 0 0 0 0 / 0 0 0 0'), score: 0, random };
  expect(GAME_2048.play(state, 'up')).toMatchObject({ error: { code: 'no-move' } });
});

test('the end comes with the move, after its spawn', () => {
  const { types, grid } = tiltLeft('2 2 8 16 / 8 32 64 128 / 4 16 32 64 / 2 4 8 16');
  expect(types.slice(-2)).toEqual(['spawned', 'over']);
  expect(grid.flat()).not.toContain(0);
});

test('a move that wins and ends the game says both', () => {
  const { types, score } = tiltLeft('1024 1024 8 16 / 4 32 64 128 / 8 16 32 64 / 2 4 8 16');
  expect(types.slice(-2)).toEqual(['won', 'over']);
  expect(score).toBe(2048);
});

test.each([
  ['2,048 points', '2 2 / 0 0', 2044],
  ['a second 2048 tile', '1024 1024 / 2048 0', 0],
])('%s is no win', (_, grid, score) => {
  expect(tiltLeft(grid, score).types).not.toContain('won');
});
