// `tiltsow serve`: starts the local server, or finds the one that is running, and opens the app.
import type { Command } from 'commander';
import { lazily, wholeNumberFrom, withExample } from '../flags.js';

export function define(command: Command): void {
  command
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumberFrom(0, 65_535), 2048)
    .option('--no-open', 'do not open the browser')
    .option('--no-share', 'share only the high scores between browsers and the terminal')
    .allowExcessArguments()
    .action(lazily(() => import('./actions/serve.js')));
  withExample(command, 'tiltsow serve --port 8080 --no-open');
}
