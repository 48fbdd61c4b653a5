// `scores.txt` in the data folder. Every function throws a `FailureError` that names the cause
// when the file cannot be read or written, and then leaves it as it was.
import { join } from 'node:path';
import { unwrap, type Result } from '../../core/result.js';
import { checkEntry } from '../../scores/check.js';
import type { ScoreEntry } from '../../scores/entry.js';
import {
  MAX_ENTRIES,
  MAX_SCORES_BYTES,
  tooManyBytes,
  tooManyEntries,
} from '../../scores/limits.js';
import { findToDelete, type DeleteRequest } from '../../scores/ranking.js';
import { isSameResult, putEntries, type ScoreTable, type Tally } from '../../scores/table.js';
import {
  decodeScores,
  formatScores,
  parseScores,
  type ScoresFile,
  type UnreadableLine,
} from '../../scores/text-format.js';
import { readFileIfAny, updateFile } from '../files.js';
import { dataFolder } from '../paths.js';

/** Where the scores are. */
export function scoresPath(): string {
  return join(dataFolder(), 'scores.txt');
}

/** The file's text; empty before the first score. */
export async function readScoresText(): Promise<string> {
  const bytes = await readFileIfAny(scoresPath(), MAX_SCORES_BYTES);
  return bytes ? decodeScores(bytes) : '';
}

async function readScores(): Promise<ScoresFile> {
  return unwrap(parseScores(await readScoresText()));
}

/** Every entry in the order written (see `rank`), and the lines that could not be read. */
export async function listScores(): Promise<{
  entries: ScoreEntry[];
  unreadable: readonly UnreadableLine[];
}> {
  const { table, unreadable } = await readScores();
  return { entries: [...table.values()], unreadable };
}

/** Lets `edit` change the table under the file's lock, and saves it unless `edit` says false. */
export function editScores(edit: (table: ScoreTable) => boolean): Promise<void> {
  return updateFile(scoresPath(), async () => {
    const file = await readScores();
    if (!edit(file.table)) return undefined;
    const what = 'Nothing was added: the result';
    if (file.table.size + file.unreadable.length > MAX_ENTRIES) unwrap(tooManyEntries(what));
    const bytes = Buffer.from(formatScores(file));
    if (bytes.length > MAX_SCORES_BYTES) unwrap(tooManyBytes(what));
    return bytes;
  });
}

/** Records results just played. Each replaces the entry with its id, if there is one. */
export async function addScores(entries: readonly ScoreEntry[]): Promise<void> {
  const checked = entries.map((entry) => unwrap(checkEntry(entry)));
  await editScores((table) => {
    const fresh = checked.filter((entry) => {
      const held = table.get(entry.id);
      return !held || !isSameResult(held, entry);
    });
    for (const entry of fresh) table.set(entry.id, entry);
    return fresh.length > 0;
  });
}

/** Brings back deleted, exported or imported entries, never an older in place of a newer. */
export async function restoreScores(entries: readonly ScoreEntry[]): Promise<Tally> {
  const checked = entries.map((entry) => unwrap(checkEntry(entry)));
  let tally!: Tally;
  await editScores((table) => {
    tally = putEntries(table, checked);
    return tally.unchanged < checked.length;
  });
  return tally;
}

/** Deletes a name's highest or lowest score and returns it, or a `not-found` failure. */
export async function deleteScore(request: DeleteRequest): Promise<Result<ScoreEntry>> {
  let found!: Result<ScoreEntry>;
  await editScores((table) => {
    found = findToDelete(table.values(), request);
    return found.ok && table.delete(found.value.id);
  });
  return found;
}
