// `tiltsow mancala match`: plays two levels or commands against each other.
import type { Command } from 'commander';
import { LEVELS } from '../../../../games/mancala/opponents.js';
import type { Rules } from '../../../../games/mancala/rules/rules.js';
import { withExample, withHouseRules, withJson } from '../../../flags.js';
import { withMatch } from '../../sowing/commands/match.js';

export function define(command: Command): void {
  withMatch(command, LEVELS, async (rules: Partial<Rules>) =>
    (await import('../arena.js')).mancalaArena(rules),
  );
  withExample(
    withJson(withHouseRules(command)),
    'tiltsow mancala match strong casual --games 20',
    'tiltsow mancala match "python3 bot.py" casual --seed 1 --records games',
  );
}
