// `tiltsow daily`: plays the day's game of 2048, or describes it.
import type { Command } from 'commander';
import { lazily, plainOption, withExample, withProfile } from '../flags.js';

export function define(command: Command): void {
  withProfile(command)
    .option('--date <date>', 'another day, such as 2026-12-25 (default: today)')
    .addOption(plainOption())
    .option('--json', 'describe the day and your result, and do not play')
    .action(lazily(() => import('./actions/daily.js')));
  withExample(command, 'tiltsow daily', 'tiltsow daily --date 2026-12-25 --json');
}
