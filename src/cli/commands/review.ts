// `tiltsow review`: judges every move of a game.
import type { Command } from 'commander';
import { lazily, withExample, withHouseRules, withJson } from '../flags.js';

export function define(command: Command): void {
  command
    .argument(
      '<file>',
      'a record, save, link, 2048verse replay, list of pits, or Oware game in OGN or letters; - reads stdin',
    )
    .option('--all', 'list every move, not only those that mattered most')
    .action(lazily(() => import('./actions/review.js')));
  withExample(
    withJson(withHouseRules(command)),
    'tiltsow review game.json',
    'tiltsow review replay.vrs',
    'tiltsow review FfBeBc',
    'tiltsow review "3 6 2 5" --mode avalanche',
    'tiltsow 2048 autoplay --json | head -1 | tiltsow review -',
  );
}
