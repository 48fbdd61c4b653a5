// Fair games on one device: the pie rule, random boards and series.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  againstComputer,
  madeFair,
  namesOf,
  twoPlayers,
} from '../../../../testing/mancala-setups.js';
import { MemoryWorld } from '../../../../testing/memory-ports.js';
import { unwrap } from '../../../core/result.js';
import type { Fairness } from '../../../core/two-player.js';
import { mancalaComputer } from '../engine/computer.js';
import { formatPosition } from '../rules/notation.js';
import { isOver, legalPits } from '../rules/position.js';
import { completeRules, DEFAULT_RULES } from '../rules/rules.js';
import { MANCALA_SAVE, type MancalaMatch } from './save.js';
import { MatchSession } from '../../../play/match-session.js';
import { pieOf, seriesOf } from '../../../play/match.js';

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Its computer swaps whenever it may. */
function open(world: MemoryWorld) {
  const session = new MatchSession({
    ...world.ports(MANCALA_SAVE),
    computer: async () =>
      mancalaComputer({
        move: async ({ position, pie }) => ({
          pit: legalPits(position)[0]!,
          swaps: pie === 'open',
        }),
        analyse: () => Promise.reject(new Error('No hint is asked for.')),
      }),
    pause: async () => {},
  });
  session.open();
  return session;
}

function started(fairness: Fairness, setup = twoPlayers('Ada', 'Bo', DEFAULT_RULES)) {
  const world = new MemoryWorld();
  const session = open(world);
  unwrap(session.start(madeFair(setup, fairness)));
  return { world, session };
}

async function playToTheEnd(session: MatchSession<MancalaMatch>) {
  while (!isOver(session.game!.timeline.state))
    unwrap(session.move(legalPits(session.game!.timeline.state)[0]!));
  await session.delivered();
}

test('a swap is open only just after the whole first turn, and only under the pie rule', () => {
  const { session } = started({ pie: true });
  const stages = [3, 6, 1].map((pit) => (session.move(pit), pieOf(session.game!)));
  expect(stages).toEqual(['ahead', 'open', 'passed']);
  expect(session.swap()).toMatchObject({ error: { code: 'no-swap' } });
  const plain = started({}).session;
  plain.move(1);
  expect(plain.swap()).toMatchObject({ error: { code: 'no-swap' } });
});

test('a swap exchanges the players and no stone, outlives a reload, and can be undone', () => {
  const { world, session } = started({ pie: true });
  session.move(1);
  const { state } = session.game!.timeline;
  unwrap(session.swap());
  const reloaded = open(world);
  expect(namesOf(reloaded.game!)).toEqual({ south: 'Bo', north: 'Ada' });
  expect(reloaded.game!.timeline).toMatchObject({ moves: '1', state });
  expect(reloaded.canSwap).toBe(false);
  reloaded.undo();
  expect(namesOf(reloaded.game!)).toEqual({ south: 'Ada', north: 'Bo' });
  expect([reloaded.game!.timeline.moves, reloaded.canSwap]).toEqual(['1', true]);
});

test('after the computer swaps, the person replies, and Undo goes back to the opening', async () => {
  const { session } = started({ pie: true }, againstComputer('Ada', 'casual', DEFAULT_RULES));
  session.move(1);
  while (session.isWaiting) await nextTask();
  expect(session.game).toMatchObject({
    seats: [{ kind: 'engine' }, { name: 'Ada' }],
    timeline: { moves: '1' },
  });
  session.undo();
  expect(session.game).toMatchObject({ seats: [{ name: 'Ada' }, {}], timeline: { moves: '' } });
});

test('Play again alternates who opens, whoever swapped, and the series follows the names', async () => {
  const { world, session } = started({ pie: true });
  const wins = { Ada: 0, Bo: 0 };
  for (const [index, opener] of ['Ada', 'Bo', 'Ada', 'Bo'].entries()) {
    expect(namesOf(session.game!).south).toBe(opener);
    session.move(1);
    if (index % 3 === 0) unwrap(session.swap());
    await playToTheEnd(session);
    const { players } = [...world.games.values()].at(-1)!;
    wins[players.toSorted((a, b) => b.score - a.score)[0]!.name as 'Ada' | 'Bo']++;
    if (index > 0)
      expect(seriesOf(open(world).game!)!.wins).toEqual(
        players.map(({ name }) => wins[name as 'Ada' | 'Bo']),
      );
    unwrap(session.restart());
  }
  expect([...world.scores.values()].map(({ variant }) => variant)).toEqual(
    Array(8).fill('pie-rule'),
  );
});

test('a random board has the usual stones, the same on both sides, and lasts for two games', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 4, max: 12 }), async (stones) => {
    const setup = twoPlayers('Ada', 'Bo', completeRules({ stones }));
    const { session } = started({ randomStart: true }, setup);
    const boards = [];
    while (boards.length < 3) {
      const { state } = session.game!.timeline;
      const pits = state.holes.slice(0, 6);
      expect(state.holes).toEqual([...pits, 0, ...pits, 0]);
      expect([pits.reduce((a, b) => a + b), pits.includes(0)]).toEqual([6 * stones, false]);
      boards.push(formatPosition(state));
      await playToTheEnd(session);
      unwrap(session.restart());
    }
    expect(boards[1]).toBe(boards[0]);
    expect(boards[2]).not.toBe(boards[0]);
  });
  await fc.assert(property, { numRuns: 6 });
});
