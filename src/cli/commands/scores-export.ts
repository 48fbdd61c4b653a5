// `tiltsow scores export`: the scores as CSV, on stdout or in a file.
import { realpath, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { counted } from '../../core/text.js';
import { writeFileSafely } from '../../node/files.js';
import { scoresPath } from '../../node/scores/store.js';
import { BYTE_ORDER_MARK, formatCsv } from '../../scores/csv.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { print, printJson } from '../io/output.js';
import { readEntries, selectionOf, type ScoresOptions } from './scores-shared.js';

function isWanted(entry: ScoreEntry, options: ScoresOptions): boolean {
  if (options.game && options.game !== entry.game) return false;
  if (options.unassisted && entry.assisted) return false;
  return !options.variant || selectionOf(entry.game, options).variant === entry.variant;
}

async function save(file: string, text: string): Promise<void> {
  const [target, source] = await Promise.all(
    [file, scoresPath()].map((path) => realpath(path).catch(() => resolve(path))),
  );
  if (target === source)
    throw new Error(`${file} is the scores file itself. Export to another name.`);
  // A pipe or a device, such as /dev/stdout, is written to and must not be replaced.
  const stats = await stat(file).catch(() => undefined);
  const isStream = stats && !stats.isFile() && !stats.isDirectory();
  await (isStream ? writeFile(file, text) : writeFileSafely(file, text));
}

export async function exportCommand(file: string, options: ScoresOptions): Promise<void> {
  const entries = (await readEntries()).filter((entry) => isWanted(entry, options));
  if (file === '-') {
    if (options.json) entries.forEach(printJson);
    else process.stdout.write(formatCsv(entries));
    return;
  }
  await save(file, BYTE_ORDER_MARK + formatCsv(entries));
  if (options.json) printJson({ exported: entries.length, file });
  else print(`Exported ${counted(entries.length, 'score')} to ${file}.`);
}
