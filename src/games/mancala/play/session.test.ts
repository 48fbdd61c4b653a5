// Running a Mancala game: the computer's turns, undo, hints and the result.
import { expect, test, vi } from 'vitest';
import { againstComputer, twoPlayers } from '../../../../testing/mancala-setups.js';
import { MemoryWorld } from '../../../../testing/memory-ports.js';
import { unwrap } from '../../../core/result.js';
import { mancalaComputer } from '../engine/computer.js';
import { fallibleMove } from '../engine/levels.js';
import type { ChosenMove, MoveRequest } from '../engine/service.js';
import { describeSowing } from '../rules/narration.js';
import { parsePosition } from '../rules/notation.js';
import { isOver, legalPits, storeOf } from '../rules/position.js';
import { DEFAULT_RULES } from '../rules/rules.js';
import { sow } from '../rules/sow.js';
import { MANCALA_SAVE, type MancalaMatch } from './save.js';
import { MatchSession } from '../../../play/match-session.js';

const names = { south: 'Ada', north: 'Bo' };
const TWO_PLAYERS = twoPlayers('Ada', 'Bo', DEFAULT_RULES);
const SOLO = againstComputer('Ada', 'casual', DEFAULT_RULES);
const nextTask = () => new Promise((resolve) => setImmediate(resolve));

const casual = async ({ position, rules, seed }: MoveRequest) =>
  fallibleMove(position, rules, 'casual', seed);

function open(
  world = new MemoryWorld(),
  move: (request: MoveRequest) => Promise<ChosenMove> = casual,
) {
  const analyse = async () => ({ value: 8, best: 3, proven: true, pits: {}, line: [3] });
  const session = new MatchSession({
    ...world.ports(MANCALA_SAVE),
    computer: async () => mancalaComputer({ move, analyse }),
    pause: async () => {},
  });
  session.open();
  return session;
}

async function playToTheEnd(session: MatchSession<MancalaMatch>) {
  while (!isOver(session.game!.timeline.state)) {
    if (session.isWaiting) await nextTask();
    else session.move(legalPits(session.game!.timeline.state)[0]!);
  }
  await session.delivered();
  return session.game!.timeline.state;
}

test('two players get an entry each', async () => {
  const world = new MemoryWorld();
  const session = open(world);
  session.start(TWO_PLAYERS);
  const end = await playToTheEnd(session);
  expect([...world.scores.values()]).toMatchObject([
    { name: 'Ada', score: storeOf(end, 'south'), level: '' },
    { name: 'Bo', score: storeOf(end, 'north'), level: '' },
  ]);
  expect(session.undo()).toBe(false);
});

test('against the computer only the person gets one, with the level', async () => {
  const world = new MemoryWorld();
  const session = open(world);
  session.start(againstComputer('Ada', 'casual', DEFAULT_RULES, true));
  const end = await playToTheEnd(session);
  expect([...world.scores.values()]).toMatchObject([
    { name: 'Ada', score: storeOf(end, 'north'), level: 'casual', assisted: false },
  ]);
});

test('a save that is brought back ends a second time, beside the first', async () => {
  const world = new MemoryWorld();
  const session = open(world);
  session.start(TWO_PLAYERS);
  const backup = world.saved;
  await playToTheEnd(session);
  world.saved = backup;
  session.move(6);
  await playToTheEnd(session);
  expect([world.scores.size, world.games.size]).toEqual([4, 2]);
});

test('a game from an edited position gets none', async () => {
  const world = new MemoryWorld();
  const session = open(world);
  session.start({
    ...TWO_PLAYERS,
    origin: { ...TWO_PLAYERS.origin, start: '0 0 0 0 0 1 22 / 1 2 0 0 0 2 20 s' },
  });
  await playToTheEnd(session);
  expect([world.scores.size, world.games.size]).toEqual([0, 1]);
});

test.each([
  ['a reset', (session: MatchSession<MancalaMatch>) => session.start(SOLO)],
  ['an undo', (session: MatchSession<MancalaMatch>) => session.undo()],
])('the move that the computer was thinking about is dropped after %s', async (_, interrupt) => {
  let answer!: (move: ChosenMove) => void;
  const session = open(undefined, () => new Promise((resolve) => (answer = resolve)));
  session.start(SOLO);
  session.move(1);
  expect(session.move(2)).toMatchObject({ error: { code: 'not-your-turn' } });
  await nextTask();
  interrupt(session);
  answer({ pit: 1 });
  await nextTask();
  expect(session.game!.timeline.moves).toBe('');
});

test('undo takes back the computer’s replies too, and marks the game', async () => {
  const session = open();
  session.start(SOLO);
  session.move(1);
  await vi.waitFor(() => expect(session.isWaiting).toBe(false));
  session.undo();
  expect(session.game).toMatchObject({ assisted: true, timeline: { moves: '' } });
});

test('with two windows open, the computer moves once', async () => {
  const [alone, shared] = [new MemoryWorld(), new MemoryWorld()];
  for (const world of [alone, shared]) {
    const session = open(world);
    session.start(SOLO);
    session.move(1);
  }
  open(shared);
  await nextTask();
  expect(JSON.parse(alone.saved!).record.moves.length).toBeGreaterThan(1);
  expect(shared.saved).toBe(alone.saved);
});

test('a failed engine is reported, and the game goes on after a reload', async () => {
  const world = new MemoryWorld();
  const session = open(world, () => Promise.reject(new Error('No memory.')));
  session.start(SOLO);
  session.move(1);
  await nextTask();
  expect(session.engineFailure).toBe('The computer could not answer. No memory.');
  const reloaded = open(world);
  await nextTask();
  expect(reloaded.isWaiting).toBe(false);
});

test('a hint marks the game, and goes with the next move', async () => {
  const session = open();
  session.start(TWO_PLAYERS);
  await session.askHint();
  expect([session.hint?.best, session.game!.assisted]).toEqual([3, true]);
  session.move(3);
  expect(session.hint).toBeNull();
});

test('a bad name is refused, and the game in progress stays', () => {
  const session = open();
  session.start(TWO_PLAYERS);
  session.move(1);
  const started = session.start(twoPlayers('a\tb', 'Bo', DEFAULT_RULES));
  expect([started.ok, session.game!.timeline.moves]).toEqual([false, '1']);
});

test.each([
  ['1 0 0 0 0 2 0 / 3 0 0 0 4 1 0 s', 1, 'Ada steals 5: the last stone landed in an empty pit'],
  ['4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 n', 3, 'bonus turn'],
  [
    '0 0 0 0 0 1 22 / 1 2 0 0 0 2 20 s',
    6,
    'Ada’s side is empty, so the game is over. Bo keeps the last 5 stones.',
  ],
])('no stone moves without a reason: %s', (position, pit, words) => {
  const { events } = unwrap(sow(unwrap(parsePosition(position)), pit));
  expect(describeSowing(events, names)).toContain(words);
});
