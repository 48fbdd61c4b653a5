// Flags and help of `tiltsow review` and `tiltsow 2048 export`.
import type { ExportOptions } from '../commands/2048-export.js';
import type { Command } from 'commander';
import type { ReviewOptions } from '../commands/review.js';
import { withExample, withHouseRules, withJson } from './flags.js';

export function addReviewCommand(parent: Command): void {
  const review = parent
    .command('review')
    .description('judge every move of a game')
    .argument('<file>', 'a record, save, link, 2048verse replay or list of pits; - reads stdin')
    .option('--all', 'list every move, not only those that mattered most')
    .action(async (file: string, options: ReviewOptions) => {
      await (await import('../commands/review.js')).run(file, options);
    });
  withExample(
    withJson(withHouseRules(review)),
    'tiltsow review game.json',
    'tiltsow review replay.vrs',
    'tiltsow review "3 6 2 5" --mode avalanche',
    'tiltsow 2048 autoplay --json | head -1 | tiltsow review -',
  );
}

export function addExport2048Command(parent: Command): void {
  const command = parent
    .command('export')
    .description('write a game as a 2048verse replay')
    .argument('<file>', 'a record, save, link or replay; - reads stdin')
    .argument('[out]', 'the file to write (default: print it)')
    .action(async (file: string, out: string | undefined, options: ExportOptions) => {
      await (await import('../commands/2048-export.js')).run(file, out, options);
    });
  withExample(withJson(command), 'tiltsow 2048 export game.json game.vrs');
}
