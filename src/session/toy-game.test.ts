// A game that no shared code has heard of is saved, undone, scored, kept and reopened from a link.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MemoryWorld } from '../../testing/memory-ports.js';
import { NIM, nimRecord } from '../../testing/toy-game.js';
import { unwrap } from '../core/result.js';
import { parseRecord } from '../games/record.js';
import { kindOf, registerGame } from '../games/registry.js';
import { formatCsv } from '../scores/csv.js';
import { parseImport } from '../scores/import/import.js';
import { describeTable } from '../scores/variant.js';
import { MatchSession } from './match-session.js';
import { matchSave } from './match.js';
import { localSeat } from './seat.js';
import { formatGameLink, parseGameLink, playersOf } from './shared-game.js';

let unregister: () => void;
beforeAll(() => void (unregister = registerGame(NIM)));
afterAll(() => unregister());

const open = (world: MemoryWorld) => new MatchSession(world.ports(matchSave(NIM)));

function play(world: MemoryWorld, ...moves: number[]) {
  const session = open(world);
  unwrap(session.start({ kind: NIM, origin: nimRecord(5), seats: ['Ada', 'Bo'].map(localSeat) }));
  for (const move of moves) unwrap(session.move(move));
  return session;
}

test('it is saved, and undone after a reload', () => {
  const world = new MemoryWorld();
  play(world, 2, 1);
  const reloaded = open(world);
  expect([reloaded.game!.timeline.state.left, reloaded.mover!.name]).toEqual([2, 'Ada']);
  reloaded.undo();
  expect(open(world).game).toMatchObject({ assisted: true, timeline: { moves: '2' } });
});

test('its result waits in the save, and then survives an export of the scores', async () => {
  const world = Object.assign(new MemoryWorld(), { areScoresAway: true });
  await play(world, 2, 1, 2).delivered();
  world.areScoresAway = false;
  await open(world).delivered();
  const entries = [...world.scores.values()];
  expect(entries.map(({ name, score }) => `${name} ${score}`)).toEqual(['Ada 1', 'Bo 0']);
  expect(describeTable(entries[0]!.game, entries[0]!.variant)).toBe('Nim (heap of 5)');
  expect(unwrap(parseImport(formatCsv(entries), { now: '' })).entries).toEqual(entries);
});

test('it is kept, and reopened from a link', async () => {
  const world = new MemoryWorld();
  const session = play(world, 2, 1, 2);
  await session.delivered();
  const [kept] = await world.ports(matchSave(NIM)).history.list();
  const shared = unwrap(await parseGameLink(await formatGameLink(kept!)));
  expect(playersOf(shared)).toEqual([{ name: 'Ada' }, { name: 'Bo' }]);
  const { state } = unwrap(kindOf(shared.record).replay(shared.record));
  expect(state).toEqual(session.game!.timeline.state);
});

test('its name cannot be taken twice, and is unknown once it is withdrawn', () => {
  expect(() => registerGame(NIM)).toThrow('already a game called nim');
  unregister();
  expect(parseRecord(JSON.stringify(nimRecord(5)))).toMatchObject({ error: { code: 'damaged' } });
  unregister = registerGame(NIM);
});
