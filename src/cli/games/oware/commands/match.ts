// `tiltsow oware match`: plays two levels or commands against each other.
import type { Command } from 'commander';
import { withExample, withJson } from '../../../flags.js';
import { runMatch, withMatch, type MatchOptions } from '../../sowing/bot-match/run.js';
import { OWARE_ARENA } from '../arena.js';

export function define(command: Command): void {
  withMatch(command, OWARE_ARENA.levels).action((a: string, b: string, options: MatchOptions) =>
    runMatch(OWARE_ARENA, a, b, options),
  );
  withExample(
    withJson(command),
    'tiltsow oware match strong casual --games 20',
    'tiltsow oware match "python3 bot.py" casual --seed 1 --records games',
  );
}
