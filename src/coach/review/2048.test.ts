// Reviews of 2048 games, with the shipped network.
import { expect, test } from 'vitest';
import { gridOf } from '../../../testing/saves.js';
import { createDice } from '../../core/random.js';
import { unwrap } from '../../core/result.js';
import { createAdvisor } from '../../engines/2048/advisor.js';
import type { PlayedMove } from '../../engines/2048/service.js';
import type { Grid } from '../../games/2048/grid.js';
import { record2048, replay2048, type Record2048 } from '../../games/2048/record.js';
import { DIRECTIONS, tilt, type Direction } from '../../games/2048/tilt.js';
import { newGame } from '../../library/2048-game.js';
import { networksOrNote } from '../../node/engine-2048/files.js';
import { commentOnTilt } from './2048-comment.js';
import { Review2048 } from './2048.js';
import { accuracyOf } from './verdict.js';

const advisor = createAdvisor(await networksOrNote(4));
const engine = {
  judge: async (moves: readonly PlayedMove[], depth: number) =>
    moves.map((move) => advisor.judge(move, depth)),
};

async function review(record: Record2048) {
  const reviewed = new Review2048(unwrap(replay2048(record)));
  for await (const batch of reviewed.pass(engine)) expect(batch).not.toEqual([]);
  return reviewed.verdicts;
}

function play(seed: string, choose: (grid: Grid) => Direction, size = 4) {
  let game = newGame({ seed, size });
  while (!game.over && game.moves.length < 300) game = game.move(choose(game.grid));
  return record2048(size, seed, game.moves);
}

test('random, corner and engine play get accuracies in that order, well apart', async () => {
  const dice = createDice(1);
  const corner: Direction[] = ['left', 'down', 'right', 'up'];
  const players = [
    () => DIRECTIONS[dice.int(4)]!,
    (grid: Grid) => corner.find((direction) => tilt(grid, direction).moved)!,
    (grid: Grid) => advisor.advise(grid, { depth: 2 }).best!,
  ];
  const accuracies: number[] = [];
  for (const player of players) {
    const seeds = Array.from({ length: player === players[2] ? 3 : 20 }, (_, seed) => `${seed}`);
    const games = await Promise.all(seeds.map((seed) => review(play(seed, player))));
    accuracies.push(accuracyOf(games.flat()));
  }
  const [random = 0, cornered = 0, best = 0] = accuracies;
  expect(cornered - random).toBeGreaterThan(10);
  expect(best - cornered).toBeGreaterThan(20);
  expect(best).toBeGreaterThan(95);
});

test('a bad spawn after the best move is not called a bad move', async () => {
  // After left, a 2 lets the game go on, and a 4 ends it.
  const grid = gridOf('512 256 128 64 / 4 8 16 32 / 32 16 8 2 / 0 4 32 16');
  const verdicts = await Promise.all(
    Array.from({ length: 30 }, async (_, seed) => {
      const record = { ...record2048(4, `seed ${seed}`, 'L'), start: { grid } };
      const isOver = unwrap(replay2048(record)).events.some(({ type }) => type === 'over');
      return { isOver, ...(await review(record))[0]! };
    }),
  );
  expect(new Set(verdicts.map(({ loss }) => loss)).size).toBe(1);
  expect(verdicts.some(({ isOver }) => isOver)).toBe(true);
  for (const { isOver, badSpawn } of verdicts) expect(badSpawn !== undefined).toBe(isOver);
});

test('a cancelled review goes on from where it stopped, to the same verdicts', async () => {
  const record = play('4', (grid) => advisor.advise(grid, { depth: 1 }).best!, 5);
  const reviewed = new Review2048(unwrap(replay2048(record)));
  const stop = new AbortController();
  await expect(async () => {
    for await (const _ of reviewed.pass(engine, stop.signal)) stop.abort();
  }).rejects.toThrow('aborted');
  expect(reviewed.verdicts).toHaveLength(50);
  for await (const batch of reviewed.pass(engine)) expect(batch[0]!.source).toBe('heuristic');
  expect(reviewed.verdicts).toEqual(await review(record));
});

test.each<[string, Direction, Direction, string]>([
  ['64 8 2 / 4 0 0 / 0 0 0', 'down', 'right', 'pulled the 64 out of its corner'],
  ['4 2 0 / 16 16 0 / 2 0 0', 'down', 'left', 'missed the merge that makes 32'],
  ['2 4 8 / 8 16 32 / 0 64 128', 'left', 'down', 'was certain to end the game'],
])('on %s, %s is worse than %s because it %s', (grid, played, best, reason) => {
  const facts = { grade: 'blunder', loss: 3412, share: 0.2, source: 'network' } as const;
  expect(commentOnTilt({ ...facts, grid: gridOf(grid), played, best })).toBe(
    `Tilting ${played} ${reason}; ${best} is worth about 3,400 more points.`,
  );
});
