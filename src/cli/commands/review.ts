// `tiltsow review`: judges every move of a game.
import type { Command } from 'commander';
import { reviewAsJson } from '../../coach/review/json.js';
import { openReview } from '../../coach/review/review.js';
import { unwrap } from '../../core/result.js';
import { counted } from '../../core/text.js';
import { formatNumber } from '../../messages/format.js';
import type { Rules } from '../../games/mancala/rules/rules.js';
import { reviewEngines } from '../../node/review-engines.js';
import { withExample, withHouseRules, withJson } from '../flags.js';
import { readGame } from '../io/game-input.js';
import { print, printJson, showProgress, warn } from '../io/output.js';
import { reportAsText } from '../review-report.js';

interface ReviewOptions extends Partial<Rules> {
  readonly all?: boolean;
  readonly json?: boolean;
}

async function run(file: string, options: ReviewOptions): Promise<void> {
  const game = await readGame(file, options);
  const review = unwrap(await openReview(game, reviewEngines(warn)));
  const moves = counted(review.length, 'move');
  const onVerdicts = (): void =>
    showProgress(`Reviewing: ${formatNumber(review.done)} of ${moves}`);
  onVerdicts();
  await review.run({ onVerdicts });
  showProgress('');
  if (review.note) warn(review.note);
  if (options.json) printJson(reviewAsJson(review));
  else print(await reportAsText(review, options.all ?? false, 'Add --all to list every move.'));
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a record, save, link, 2048verse replay or list of pits; - reads stdin')
    .option('--all', 'list every move, not only those that mattered most')
    .action(run);
  withExample(
    withJson(withHouseRules(command)),
    'tiltsow review game.json',
    'tiltsow review replay.vrs',
    'tiltsow review "3 6 2 5" --mode avalanche',
    'tiltsow 2048 autoplay --json | head -1 | tiltsow review -',
  );
}
