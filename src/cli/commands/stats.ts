// `tiltsow stats`: statistics of a profile's finished games.
import type { Command } from 'commander';
import { lazily, withExample, withGame, withProfile } from '../flags.js';

export function define(command: Command): void {
  withGame(withProfile(command), 'only this game')
    .option('--variant <variant>', 'only this board size or these rules, such as 5x5 or 6-stones')
    .option('--name <name>', "only this player's games (default: everyone's)")
    .option('--assisted', 'count games with undo, hints or autoplay too')
    .action(lazily(() => import('./actions/stats.js')));
  withExample(command, 'tiltsow stats', 'tiltsow stats --game 2048 --variant 5x5 --name Ada');
}
