// Flags and help of `tiltsow serve`.
import type { Command } from 'commander';
import type { ServeOptions } from '../commands/serve.js';
import { wholeNumberFrom, withExample } from './flags.js';

/** Declares `tiltsow serve`, which is also what plain `tiltsow` does. */
export function addServeCommand(parent: Command): void {
  const command = parent
    .command('serve', { isDefault: true })
    .description('play in the browser (the default command)')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumberFrom(0, 65_535), 2048)
    .option('--no-open', 'do not open the browser')
    .allowExcessArguments()
    .action(async (options: ServeOptions) => {
      // As the default command, this also receives every mistyped one.
      const [stray] = command.args;
      if (stray !== undefined) parent.error(`error: unknown command '${stray}'`);
      await (await import('../commands/serve.js')).serve(options);
    });
  withExample(command, 'tiltsow serve --port 8080 --no-open');
}
