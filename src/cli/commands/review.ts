// `tiltsow review`: judges every move of a record.
import { openReview } from '../../coach/review/review.js';
import { MAX_RECORD_BYTES } from '../../core/record.js';
import { unwrap } from '../../core/result.js';
import { counted, formatNumber } from '../../core/text.js';
import { reviewEngines } from '../../node/review-engines.js';
import { isGameLink, parseGameLink, parseSharedGame } from '../../session/shared-game.js';
import type { SharedGame } from '../../session/shared-game.js';
import { readInput } from '../io/input.js';
import { print, printJson, showProgress, warn } from '../io/output.js';
import { reportAsJson, reportAsText } from '../review/report.js';

export interface ReviewOptions {
  readonly all?: boolean;
  readonly json?: boolean;
}

async function readGame(file: string): Promise<SharedGame> {
  const text = isGameLink(file) ? file : await readInput(file, MAX_RECORD_BYTES);
  return unwrap(isGameLink(text) ? await parseGameLink(text) : parseSharedGame(text));
}

export async function run(file: string, { all = false, json }: ReviewOptions): Promise<void> {
  const review = unwrap(await openReview(await readGame(file), reviewEngines(warn)));
  const moves = counted(review.length, 'move');
  const onVerdicts = (): void =>
    showProgress(`Reviewing: ${formatNumber(review.done)} of ${moves}`);
  onVerdicts();
  await review.run({ onVerdicts });
  showProgress('');
  if (review.note) warn(review.note);
  if (json) printJson(reportAsJson(review));
  else print(reportAsText(review, all));
}
