// `tiltsow scores import`: adds the entries of a file.
import { restoreScores } from '../../node/scores/store.js';
import type { DateOrder } from '../../scores/import/dates.js';
import { parseImport } from '../../scores/import/import.js';
import { MAX_SCORES_BYTES } from '../../scores/limits.js';
import { describeImport } from '../../scores/table.js';
import { readInput } from '../io/input.js';
import { print, printJson } from '../io/output.js';
import { reportUnreadable } from '../unreadable-report.js';
import type { ScoresOptions } from './scores-shared.js';

const ADVICE: Record<string, string> = {
  'game-needed': ' Add --game 2048 or --game mancala.',
  'date-order-needed': ' Add --dates day-first or --dates month-first.',
};

export async function importCommand(
  file: string,
  { game, variant, dates, json }: ScoresOptions & { readonly dates?: DateOrder },
): Promise<void> {
  const source = file === '-' ? 'the input' : file;
  const text = await readInput(file, MAX_SCORES_BYTES);
  const now = new Date().toISOString();
  const imported = parseImport(text, { game, variant, dateOrder: dates, now });
  if (!imported.ok) {
    const { code, message } = imported.error;
    const cause = message + (ADVICE[code] ?? '');
    throw new Error(`Nothing was imported from ${source}.\n${cause}`);
  }
  const { entries, unreadable, summaries } = imported.value;
  const tally = await restoreScores(entries);
  if (json) printJson({ ...tally, unreadable: unreadable.length, summaries: summaries.length });
  else print(describeImport(tally, summaries));
  reportUnreadable(source, unreadable);
  if (unreadable.length > 0) process.exitCode = 1;
}
