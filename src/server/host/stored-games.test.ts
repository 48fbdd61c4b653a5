// A host's database as each version wrote it, and as a later one might.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { TestHost } from '../../../testing/host.js';
import { temporaryFolder } from '../../../testing/temporary-folder.js';

const ADA = {
  id: '154bfb1636e91111',
  name: 'Ada',
  token: 'omsPEh7NjppgFYkjEpuIdyu-WfEvd_EbwCUWyWVVrSU',
};
const WRITTEN_AT = 1_798_320_582_212;

function hostOnFixture(change = '', version = 1) {
  const database = join(temporaryFolder(), 'host.db');
  const file = new Libsql(database);
  file.exec(readFileSync(`e2e/fixtures/host-database-${version}.sql`, 'utf8') + change);
  file.close();
  return TestHost.start({ database, redis: undefined, date: () => WRITTEN_AT }, 1);
}

test('its players keep their seats, its finished games open, and its open game goes on', async () => {
  const ada = (await hostOnFixture()).caller();
  ada.identity = ADA;
  expect((await ada.ok('/players/me/games')).games).toHaveLength(3);
  expect(await ada.ok('/games/e0e60ec2dada2b40')).toMatchObject({
    seats: ['Zoë', 'Ada'],
    record: { moves: '16', swapped: true },
    result: { winner: 1, reason: 'resign' },
  });
  expect((await ada.ok('/games/38551a0bea47f946')).runs[0]).toMatchObject({ moves: 'L', score: 4 });
  const played = await ada.ok('/games/0e68aa46f2e71675/moves', { ply: 1, move: 6 });
  expect(played.record.moves).toBe('36');
  expect((await ada.ok('/daily/2026-12-26/scores', { moves: '' })).rank).toBe(1);
});

test('its daily scores stand', async () => {
  const { top } = await (await hostOnFixture('', 2)).caller().ok('/daily/2026-12-26');
  expect(top).toMatchInlineSnapshot(`
    [
      {
        "name": "Ada",
        "rank": 1,
        "score": 3172,
      },
      {
        "name": "Zoë",
        "rank": 2,
        "score": 3144,
      },
    ]
  `);
});

test('one that a newer version has migrated is refused', async () => {
  const newer = `create table tiltsow_migrations as select '999-later' as name;`;
  await expect(hostOnFixture(newer)).rejects.toThrow('from a newer tiltsow');
});
