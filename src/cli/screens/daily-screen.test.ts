// The terminal's daily game, when the date changes under it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { dailyChallenges } from '../../node/saves/daily.js';
import type { Page, Ui } from '../terminal/ui.js';
import { playDaily } from './daily-screen.js';

test('a game that is left open overnight names its day, and points to today’s once', async () => {
  vi.stubEnv('TILTSOW_HOME', temporaryFolder());
  vi.setSystemTime(new Date(2026, 0, 31, 23));
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const keys = ['left', 'up', 'right', 'menu'];
  const [titles, told]: [string[], string[]] = [[], []];
  const ui = {
    isPlain: true,
    show: () => {},
    tell: (text: string) => told.push(text),
    async read(page: Page) {
      titles.push(page.title());
      vi.setSystemTime(new Date(2026, 1, 1, 8));
      return { name: keys.shift() };
    },
  };
  await playDaily(ui as unknown as Ui, dailyChallenges('2026-01-31'));
  expect(titles.slice(0, 2)).toEqual([
    'Daily 2048 · 31 January 2026',
    'Daily 2048 · 31 January 2026 · not today’s',
  ]);
  expect(told.filter((text) => text.includes('today’s'))).toEqual([
    'This is the game of 31 January 2026. For today’s, run: tiltsow daily',
  ]);
});
