// Flags and help of `tiltsow stats`.
import type { Command } from 'commander';
import { withExample, withGame } from './flags.js';

export function addStatsCommand(parent: Command): void {
  const stats = parent
    .command('stats')
    .description('statistics of the games finished in the terminal');
  withGame(stats, 'only this game')
    .option('--variant <variant>', 'only this board size or these rules, such as 5x5 or 6-stones')
    .option('--name <name>', "only this player's games (default: everyone's)")
    .option('--assisted', 'count games with undo, hints or autoplay too')
    .action(async () => (await import('../commands/stats.js')).run(stats.opts()));
  withExample(stats, 'tiltsow stats', 'tiltsow stats --game 2048 --variant 5x5 --name Ada');
}
