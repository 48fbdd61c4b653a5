// Flags and help of `tiltsow daily`.
import type { Command } from 'commander';
import type { DailyOptions } from '../commands/daily.js';
import { withExample } from './flags.js';

export function addDailyCommand(parent: Command): void {
  const daily = parent
    .command('daily')
    .description("play the day's game of 2048 in the terminal")
    .option('--date <date>', 'another day, such as 2026-12-25 (default: today)')
    .option('--plain', 'read lines and print plain text, as with a pipe; for screen readers')
    .option('--json', 'describe the day and your result, and do not play')
    .action(async (options: DailyOptions) => {
      await (await import('../commands/daily.js')).daily(options);
    });
  withExample(daily, 'tiltsow daily', 'tiltsow daily --date 2026-12-25 --json');
}
