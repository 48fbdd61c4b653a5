// Profiles keep their rows apart, and can be added, deleted and brought back.
import { expect, test } from 'vitest';
import { memoryHome } from '../../../testing/memory-sync.js';
import { unwrap } from '../../core/result.js';
import { mancalaRecord } from '../../games/mancala/rules/record.js';
import { FINISHED_GAMES, type KeptGame, type KeptPlayer } from '../../play/kept-game.js';
import { COLLECTIONS } from '../collections.js';
import { DEVICE_SETTINGS, SETTINGS } from '../settings.js';
import { deviceRows } from '../sync/rows.js';
import { countGamesOf, othersWhoPlayed, takeGames } from './games.js';
import { deviceOf, listProfiles } from './list.js';
import {
  addProfile,
  changeProfile,
  deleteProfile,
  eraseDeletedProfiles,
  UNDELETE_DAYS,
  undeleteProfile,
} from './manage.js';
import { FIRST_PROFILE, isDeviceKey } from './scope.js';

const gameOf = (id: string, ...players: Omit<KeptPlayer, 'score'>[]): KeptGame => ({
  format: 1,
  id,
  date: '2026-01-01',
  record: mancalaRecord({}),
  players: players.map((player) => ({ ...player, score: 0 })),
  assisted: false,
});

function family() {
  const home = memoryHome();
  const bo = unwrap(addProfile(home.backend, 'bo', 'Bo'));
  const names = () => listProfiles(home.backend).map(({ name }) => name);
  const [first, second] = [deviceOf(home.backend, FIRST_PROFILE), deviceOf(home.backend, 'bo')];
  return { home, backend: home.backend, bo, first, second, names };
}

test('a collection’s name says whose it is', () => {
  for (const { name, scope } of COLLECTIONS)
    expect(isDeviceKey(name), name).toBe(scope === 'device');
});

test('a person’s rows are their own, and the device’s are shared', () => {
  const { backend, first, second, names } = family();
  backend.texts.set('settings', '{"format":1,"timer":true}');
  second.value(DEVICE_SETTINGS, {}).update({ theme: 'dark' });
  expect([first.get(SETTINGS), second.get(SETTINGS)]).toEqual([{ timer: true }, undefined]);
  expect(first.get(DEVICE_SETTINGS)).toEqual({ theme: 'dark' });
  expect(names()).toEqual(['', 'Bo']);
  second.setAside('2048', 'damaged');
  expect([first.setAsideTexts(), second.setAsideTexts()]).toEqual([[], ['damaged']]);
});

test('no two profiles have one name', () => {
  const { backend, names } = family();
  const taken = { error: { code: 'name-taken' } };
  expect(addProfile(backend, 'x', ' BO ')).toMatchObject(taken);
  expect(changeProfile(backend, FIRST_PROFILE, { name: 'bo' })).toMatchObject(taken);
  expect(addProfile(backend, 'x', '').ok).toBe(false);
  expect(names()).toEqual(['', 'Bo']);
});

test('a deleted profile comes back whole, until it is erased', async () => {
  const { home, backend, second, names } = family();
  second.value(SETTINGS, {}).update({ timer: true });
  unwrap(deleteProfile(backend, 'bo'));
  expect(deleteProfile(backend, FIRST_PROFILE)).toMatchObject({ error: { code: 'last-profile' } });
  backend.time += UNDELETE_DAYS * 86_400_000;
  await eraseDeletedProfiles(home);
  expect(names()).toEqual(['']);
  unwrap(undeleteProfile(backend, 'bo'));
  expect([names(), second.get(SETTINGS)]).toEqual([['', 'Bo'], { timer: true }]);

  unwrap(deleteProfile(backend, 'bo'));
  backend.time += UNDELETE_DAYS * 86_400_000 + 1;
  await eraseDeletedProfiles(home);
  expect(backend.keys()).toEqual(['device-profiles:bo']);
  expect(undeleteProfile(backend, 'bo').ok).toBe(false);
  expect(deviceRows(home).covers('people:bo:settings')).toBe(false);
});

test('a profile takes the games played under its name, and shares those of two people', async () => {
  const { home, backend, bo, first, second } = family();
  const games = [
    gameOf('own', { name: 'bo' }, { name: 'Cat', level: 'casual' }),
    gameOf('both', { name: 'Ada' }, { name: 'Bo' }),
    gameOf('far', { name: 'Ada' }, { name: 'Bo', remote: true }),
  ];
  for (const game of games) first.update(FINISHED_GAMES, game.id, () => game);
  expect([await countGamesOf(home, 'Bo'), await takeGames(home, bo)]).toEqual([2, 2]);
  expect([first, second].map((each) => each.list(FINISHED_GAMES).map(({ id }) => id))).toEqual([
    ['both', 'far'],
    ['own', 'both'],
  ]);
  expect(games.map((game) => othersWhoPlayed(backend, FIRST_PROFILE, game))).toEqual([
    [],
    ['bo'],
    [],
  ]);
});
