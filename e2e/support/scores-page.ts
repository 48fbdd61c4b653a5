// Reading and preparing scores in browser tests.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { ScoreEntry } from '../../src/scores/entry.js';
import type { AppServer } from '../../tools/browser/app-server.js';
import { button, choose } from './browser-test.js';
import { scoresText } from '../../testing/scores.js';

/** Writes the server's `scores.txt`, with `extra` after the entries. */
export function writeScores(server: AppServer, entries: readonly ScoreEntry[], extra = ''): void {
  writeFileSync(join(server.home, 'scores.txt'), scoresText(entries) + extra);
}

/** The lines of the server's `scores.txt`, each as `NAME SCORE`. */
export function scoresInFile(server: AppServer): string[] {
  const file = join(server.home, 'scores.txt');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(2, -1) : [];
  return lines.map((line) => line.split('\t').slice(2, 4).join(' '));
}

/** The names in the score tables, in order. */
export function namesShown(scope: Page | Locator): Locator {
  return scope.locator('tbody bdi');
}

/** Deletes a score through the dialog; `choice` is such as `Highest 5,120`, or `Delete 5,120` for a name's only one. */
export async function deleteScore(page: Page, name: string, choice: string): Promise<void> {
  await choose(page, 'Delete');
  await page.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await button(page, choice).click();
}

/** Imports a file with this content. */
export async function importScores(page: Page, content: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'Import');
  await (
    await chooser
  ).setFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
}
