// Reviews of 2048 games, with the shipped network.
import { expect, test } from 'vitest';
import { gridOf } from '../../../testing/saves.js';
import { createDice } from '../../core/random.js';
import { unwrap } from '../../core/result.js';
import { createAdvisor } from '../../engines/2048/advisor.js';
import type { Grid } from '../../games/2048/grid.js';
import { record2048, replay2048, type Record2048 } from '../../games/2048/record.js';
import { DIRECTIONS, tilt, type Direction } from '../../games/2048/tilt.js';
import { newGame } from '../../library/2048-game.js';
import { networksOrNote } from '../../node/engine-2048/files.js';
import type { JudgingEngine, Verdict2048 } from './2048/judge.js';
import { reasonFor } from './2048/reason.js';
import { openReview, type ReviewEngines } from './review.js';
import { accuracyOf } from './verdict.js';
import { wordingOf } from './words.js';

const advisor = createAdvisor(await networksOrNote(4));
const words = wordingOf({ game: '2048' });
const ENGINE: JudgingEngine = {
  load: async (size) => size === 4,
  judge: async (moves, depth) => moves.map((move) => advisor.judge(move, depth)),
};

async function open(record: Record2048, engine = ENGINE) {
  return unwrap(await openReview({ record, players: [] }, { '2048': engine } as ReviewEngines));
}

async function review(record: Record2048) {
  const reviewed = await open(record);
  let done = 0;
  const onVerdicts = () => {
    expect(reviewed.done).toBeGreaterThan(done);
    done = reviewed.done;
  };
  await reviewed.run({ onVerdicts });
  return reviewed.verdicts as Verdict2048[];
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
  // After left, a 4 ends the game, and a 2 starts a chain of merges that any network values.
  const grid = gridOf('4096 2048 1024 512 / 32 64 128 256 / 16 8 4 2 / 0 32 16 8');
  const verdicts = await Promise.all(
    Array.from({ length: 30 }, async (_, seed) => {
      const record = { ...record2048(4, `seed ${seed}`, 'L'), start: { grid } };
      const isOver = unwrap(replay2048(record)).events.some(({ type }) => type === 'over');
      return { isOver, ...(await review(record))[0]! };
    }),
  );
  expect(new Set(verdicts.map(({ loss }) => loss)).size).toBe(1);
  expect(verdicts.some(({ isOver }) => isOver)).toBe(true);
  for (const { isOver, badLuck } of verdicts) expect(badLuck !== undefined).toBe(isOver);
});

test('a cancelled review goes on from where it stopped, to the same verdicts', async () => {
  const record = play('4', (grid) => advisor.advise(grid, { depth: 1 }).best!, 5);
  const reviewed = await open(record);
  const stop = new AbortController();
  await expect(
    reviewed.run({ signal: stop.signal, onVerdicts: () => stop.abort() }),
  ).rejects.toThrow('aborted');
  expect(reviewed.done).toBe(50);
  const [first] = reviewed.verdicts;
  await reviewed.run();
  expect(reviewed.verdicts[0]).toBe(first);
  for (const verdict of reviewed.verdicts) expect(verdict).toMatchObject({ source: 'heuristic' });
  expect(reviewed.verdicts).toEqual(await review(record));
});

test('a stand-in’s verdicts give way to the network’s once it loads', async () => {
  const record = record2048(4, '2022', 'LURD');
  let judging = createAdvisor({ note: 'No weights.' });
  const reviewed = await open(record, {
    load: async () => judging === advisor,
    judge: async (moves, depth) => moves.map((move) => judging.judge(move, depth)),
  });
  await reviewed.run();
  expect(reviewed).toMatchObject({ done: 4, note: 'No weights.' });
  judging = advisor;
  await reviewed.run();
  expect(reviewed).toMatchObject({ done: 4, note: undefined, verdicts: await review(record) });
});

test('a second try is right within 0.5% of the best tilt', async () => {
  const start = { grid: gridOf('0 0 0 0 / 0 2 0 0 / 0 0 0 0 / 0 0 0 0') };
  const moves = { left: 5000, up: 10_000, right: 9950, down: 9949 };
  const reviewed = await open(
    { ...record2048(4, '1', 'L'), start },
    {
      load: async () => true,
      judge: async () => [{ best: 'up', moves, source: 'network', luck: 0 }],
    },
  );
  await reviewed.run();
  const tries = await Promise.all(
    (['up', 'right', 'down', 'left'] as const).map((move) =>
      unwrap(reviewed.retry(0, move, new AbortController().signal)),
    ),
  );
  expect(tries.map((tried) => [tried.isRight, words.secondTry(tried)])).toEqual([
    [true, 'Up is the engine’s choice too.'],
    [true, 'Right is as good as the engine’s choice, up.'],
    [false, 'Down gives something away too. There is a better move.'],
    [false, 'Left is what was played. There is a better move.'],
  ]);
});

test.each<[string, Direction, Direction, string]>([
  ['64 8 2 / 4 0 0 / 0 0 0', 'down', 'right', 'pulled the 64 out of its corner'],
  ['4 2 0 / 16 16 0 / 2 0 0', 'down', 'left', 'missed the merge that makes 32'],
  ['2 4 8 / 8 16 32 / 0 64 128', 'left', 'down', 'was certain to end the game'],
])('on %s, %s is worse than %s because it %s', (grid, played, best, reason) => {
  const facts = { grade: 'blunder', loss: 3412, share: 0.2, source: 'network' } as const;
  const verdict = { ...facts, played, best, reason: reasonFor(gridOf(grid), played, best) };
  expect(words.comment(verdict as Verdict2048)).toBe(
    `Tilting ${played} ${reason}; ${best} is worth about 3,400 more points.`,
  );
});
