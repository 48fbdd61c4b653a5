// `tiltsow mancala match`: plays two levels or commands against each other.
import type { Command } from 'commander';
import { LEVELS } from '../../../../games/mancala/engine/service.js';
import type { Rules } from '../../../../games/mancala/rules/rules.js';
import { withExample, withHouseRules, withJson } from '../../../flags.js';
import { runMatch, withMatch, type MatchOptions } from '../../sowing/bot-match/run.js';
import { mancalaArena } from '../arena.js';

export function define(command: Command): void {
  withMatch(command, LEVELS).action(
    (a: string, b: string, options: MatchOptions & Partial<Rules>) =>
      runMatch(mancalaArena(options), a, b, options),
  );
  withExample(
    withJson(withHouseRules(command)),
    'tiltsow mancala match strong casual --games 20',
    'tiltsow mancala match "python3 bot.py" casual --seed 1 --records games',
  );
}
