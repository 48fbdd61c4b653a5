// Holding a backup of today against one of format 1 or 2, which had a field for each kind of thing.
import { expect } from '@playwright/test';
import { rowsIn } from '../../testing/backups.js';

const byId = (rows: Record<string, unknown>[]): object[] =>
  rows
    .toSorted((a, b) => String(a['id']).localeCompare(String(b['id'])))
    .map((row) => ({ ...row, format: 'any' }));

/** Expects everything in the `older` backup to be in `backup`. */
export function expectAllOf(older: string, backup: string): void {
  const old = JSON.parse(older);
  const settings = ['settings', 'device-settings'].flatMap((name) => rowsIn(backup, name));
  const { acceptsAssistedMark = false, ...oldSettings } = old.settings;
  expect(Object.assign({}, ...settings)).toMatchObject(oldSettings);
  expect(JSON.stringify(rowsIn(backup, 'explained')).includes('2048:assisted')).toBe(
    acceptsAssistedMark,
  );
  for (const name of ['scores', 'games', 'reviews'])
    expect(byId(rowsIn(backup, name)), name).toMatchObject(byId(old[name] ?? []));
  for (const log of old.daily ?? []) expect(rowsIn(backup, `daily:${log.day}`)).toEqual([log]);
  if (old.identity)
    expect(rowsIn(backup, 'identity')).toMatchObject([{ ...old.identity, format: 2 }]);
  const [progress] = rowsIn(backup, 'exercises');
  if (old.practice) expect(progress).toMatchObject(old.practice);
  if (old.puzzles) {
    const { outcomes, theme, difficulty, difficulty2048 } = old.puzzles;
    const choices = { mancala: { theme, difficulty }, '2048': { difficulty: difficulty2048 } };
    expect(progress).toMatchObject({ outcomes, choices });
  }
  const texts = { ...old.saves, ...old.links, ...old.other, ...(old.lab && { lab: old.lab }) };
  for (const [key, text] of Object.entries<string>(texts)) {
    const { names, computer: _, ...fields } = JSON.parse(text);
    const players = key === 'mancala' && [{ name: names.south }, { name: names.north }];
    const is2048 = key === '2048' || 'challenger' in fields;
    const migrated = players
      ? { ...fields, format: 2, players }
      : is2048 && { ...fields, format: 2 };
    const expected = migrated || JSON.parse(text);
    expect(rowsIn(backup, key), key).toMatchObject([expected]);
  }
  expect(JSON.parse(backup).setAside).toEqual(old.setAside);
}
