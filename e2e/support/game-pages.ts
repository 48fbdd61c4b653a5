// Reading and playing the two boards in browser tests, as a player would.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button, expect } from './browser-test.js';

/** The arrow key for each letter of a 2048 record. */
export const ARROW_KEYS: Record<string, string> = {
  L: 'ArrowLeft',
  U: 'ArrowUp',
  R: 'ArrowRight',
  D: 'ArrowDown',
};

/** The text of a file in `e2e/fixtures`. */
export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** Opens the 2048 screen and waits for its board. */
export async function open2048(page: Page, address = '/#/2048'): Promise<void> {
  await page.goto(address);
  await expect(page.getByRole('grid')).toBeVisible();
}

/** The 2048 grid on screen, row by row. */
export async function gridShown(page: Page): Promise<number[][]> {
  return page
    .locator('[role=grid] [role=row]')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => +cell.textContent)));
}

/** The number under a label such as Score. */
export function tally(page: Page, name: string): Locator {
  return page.locator('.readout', { hasText: name }).locator('dd');
}

/** The moves of the game that the browser has saved. */
export function savedMoves(page: Page, game: string): Promise<string> {
  return page.evaluate(
    (key) => (JSON.parse(localStorage.getItem(key)!) as { record: { moves: string } }).record.moves,
    `tiltsow:${game}`,
  );
}

/** A Mancala hole by the start of its name, such as `Ada’s pit 3`. */
export function hole(page: Page, name: string): Locator {
  return page.locator(`.hole[aria-label^="${name},"]`);
}

/** The pop-ups that are showing. */
export function popUps(page: Page): Locator {
  return page.locator('.notice');
}

/** Presses a button that opens the file picker, and picks a file with this content. */
export async function pickFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Presses a button that saves a file, and returns the file's text. */
export async function savedFile(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}
