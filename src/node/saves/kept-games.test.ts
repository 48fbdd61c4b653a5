// Listing the terminal's finished games.
import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { mancalaRecord } from '../../games/mancala/rules/record.js';
import { keepGame, listKeptGames } from './kept-games.js';

const gameOn = (date: string) =>
  ({ format: 1, id: date, date, record: mancalaRecord({}), players: [], assisted: false }) as const;

test('kept games are listed newest first, without those that cannot be read', async () => {
  vi.stubEnv('TILTSOW_HOME', temporaryFolder());
  expect(await listKeptGames()).toEqual([]);
  for (const date of ['2026-01-01', '2026-03-01']) await keepGame(gameOn(date));
  writeFileSync(await keepGame(gameOn('2026-02-01')), '{"form');
  expect(await listKeptGames()).toEqual([gameOn('2026-03-01'), gameOn('2026-01-01')]);
});
