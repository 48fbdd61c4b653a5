// `tiltsow 2048 check`: compiles a student's `Board.java`, and tests its seven methods.
import type { Command } from 'commander';
import { lazily, withExample, withJson } from '../../flags.js';

export function define(command: Command): void {
  command
    .argument('[path]', 'Board.java, or the folder or zip of its project', '.')
    .option('--watch', 'check again on every save')
    .action(lazily(() => import('./actions/check.js')));
  withExample(
    withJson(command),
    'tiltsow 2048 check src/game/Board.java',
    'tiltsow 2048 check . --watch',
  );
}
