// `tiltsow oware match`: plays two levels or commands against each other.
import type { Command } from 'commander';
import { LEVELS } from '../../../../games/oware/opponents.js';
import { withExample, withJson } from '../../../flags.js';
import { withMatch } from '../../sowing/commands/match.js';

export function define(command: Command): void {
  withMatch(command, LEVELS, async () => (await import('../arena.js')).OWARE_ARENA);
  withExample(
    withJson(command),
    'tiltsow oware match strong casual --games 20',
    'tiltsow oware match "python3 bot.py" casual --seed 1 --records games',
  );
}
