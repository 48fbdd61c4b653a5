// `tiltsow 2048 export`: writes a game as a 2048verse replay.
import type { Command } from 'commander';
import { lazily, withExample, withJson } from '../../../flags.js';

export function define(command: Command): void {
  command
    .argument('<file>', 'a record, save, link or replay; - reads stdin')
    .argument('[out]', 'the file to write (default: print it)')
    .action(lazily(() => import('./actions/export.js')));
  withExample(withJson(command), 'tiltsow 2048 export game.json game.vrs');
}
