// Flags and help of `tiltsow review`.
import type { Command } from 'commander';
import type { ReviewOptions } from '../commands/review.js';
import { withExample, withJson } from './flags.js';

export function addReviewCommand(parent: Command): void {
  const review = parent
    .command('review')
    .description('judge every move of a game')
    .argument('<file>', 'a game record, a saved game or a shared link; - reads stdin')
    .option('--all', 'list every move, not only those that mattered most')
    .action(async (file: string, options: ReviewOptions) => {
      await (await import('../commands/review.js')).run(file, options);
    });
  withExample(
    withJson(review),
    'tiltsow review game.json',
    'tiltsow 2048 autoplay --json | head -1 | tiltsow review -',
  );
}
