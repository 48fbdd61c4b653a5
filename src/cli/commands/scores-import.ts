// `tiltsow scores import`: adds the entries of a file.
import { editScores } from '../../node/scores/store.js';
import type { DateOrder } from '../../scores/import/dates.js';
import { describeReading } from '../../scores/import/encodings.js';
import { parseImportFile, putImported } from '../../scores/import/file.js';
import { MAX_SCORES_BYTES } from '../../scores/limits.js';
import { describeImport, type Tally } from '../../scores/table.js';
import { readBytes } from '../io/input.js';
import { print, printJson } from '../io/output.js';
import { reportUnreadable } from '../unreadable-report.js';
import type { ScoresOptions } from './scores-shared.js';

interface ImportFlags extends ScoresOptions {
  readonly dates?: DateOrder;
  readonly encoding?: string;
}

const ADVICE: Record<string, string> = {
  'game-needed': ' Add --game 2048 or --game mancala.',
  'date-order-needed': ' Add --dates day-first or --dates month-first.',
  'encoding-needed': ' Name its encoding, as in --encoding windows-1251 or --encoding shift_jis.',
};
const IF_MISREAD =
  'If that is wrong, import it again with its encoding, as in --encoding windows-1251, and the names are put right.';

export async function importCommand(
  file: string,
  { game, variant, dates, encoding, json }: ImportFlags,
): Promise<void> {
  const source = file === '-' ? 'the input' : file;
  const bytes = await readBytes(file, MAX_SCORES_BYTES);
  const now = new Date().toISOString();
  const imported = parseImportFile(bytes, { game, variant, dateOrder: dates, encoding, now });
  if (!imported.ok) {
    const { code, message } = imported.error;
    const cause = message + (ADVICE[code] ?? '');
    throw new Error(`Nothing was imported from ${source}.\n${cause}`);
  }
  const { unreadable, summaries, reading, isGuess } = imported.value;
  let tally!: Tally;
  await editScores((table) => {
    ({ tally } = putImported(table, imported.value));
    return tally.added + tally.replaced > 0;
  });
  if (json) {
    const read = reading && { encoding: reading.encoding, sampleName: reading.name };
    printJson({ ...tally, unreadable: unreadable.length, summaries: summaries.length, ...read });
  } else {
    print(describeImport(tally, summaries));
    if (reading) print(describeReading(reading));
    if (reading && isGuess) print(IF_MISREAD);
  }
  reportUnreadable(source, unreadable);
  if (unreadable.length > 0) process.exitCode = 1;
}
