// The command's entry point. Specs only declare flags and help, and load a command's code when it
// runs, which keeps `--help` quick.
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { messageOf } from '../core/result.js';
import { addEngine2048Commands } from './specs/2048-engine.js';
import { addLabCommands } from './specs/2048-lab.js';
import { withExample } from './specs/flags.js';
import { addMancalaCommands } from './specs/mancala.js';
import { addPlayCommand } from './specs/play.js';
import { addReviewCommand } from './specs/review.js';
import { addScoresCommands } from './specs/scores.js';
import { addServeCommand } from './specs/serve.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

const program = new Command('tiltsow')
  .description('Mancala and 2048, for the browser and the terminal.')
  .version(version)
  .showHelpAfterError('Add --help to see how to use this command.');
withExample(program, 'tiltsow', 'tiltsow play mancala');

addServeCommand(program);
addPlayCommand(program);
addScoresCommands(program);
const game2048 = withExample(
  program.command('2048').description('the 2048 lab and engine'),
  'tiltsow 2048 hint board.txt',
);
addLabCommands(game2048);
addEngine2048Commands(game2048);
addMancalaCommands(
  withExample(
    program.command('mancala').description('the Mancala opponent and solver'),
    'tiltsow mancala solve --stones 3',
  ),
);
addReviewCommand(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE')
    process.stderr.write(`tiltsow: cannot write the output: ${error.message}\n`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`tiltsow: ${messageOf(error)}\n`);
  process.exitCode = 1;
}
