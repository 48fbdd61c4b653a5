// Flags and help of `tiltsow join`.
import type { Command } from 'commander';
import type { JoinOptions } from '../commands/join-mancala.js';
import { withExample } from './flags.js';

export function addJoinCommand(parent: Command): void {
  const join = parent
    .command('join')
    .description('play a hosted game of Mancala in the terminal')
    .argument('<link>', 'the invitation')
    .option('--name <name>', 'your name (default: the last one used)')
    .option('--watch', 'take no seat')
    .option('--plain', 'read lines and print plain text, as with a pipe; for screen readers')
    .action(async (link: string, options: JoinOptions) => {
      await (await import('../commands/join-mancala.js')).join(link, options);
    });
  withExample(join, 'tiltsow join "http://192.168.1.5:8048/#/play/0123456789abcdef" --name Ada');
}
