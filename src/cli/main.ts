// The command's entry point.
import { createRequire } from 'node:module';
import { messageOf } from '../core/result.js';
import { warn } from './io/output.js';
import { createProgram } from './program.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  const program = await createProgram(version, process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  warn(messageOf(error));
  process.exitCode = 1;
}
