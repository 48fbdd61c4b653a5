// Every command and flag. Specs only declare flags and help, and load a command's code when it
// runs, which keeps `--help` quick.
import { Command } from 'commander';
import { write } from './io/output.js';
import { addEngine2048Commands } from './specs/2048-engine.js';
import { addLabCommands } from './specs/2048-lab.js';
import { addDailyCommand } from './specs/daily.js';
import { withExample } from './specs/flags.js';
import { addHostCommands } from './specs/host.js';
import { addJoinCommand } from './specs/join.js';
import { addMancalaCommands } from './specs/mancala.js';
import { addPlayCommand } from './specs/play.js';
import { addExport2048Command, addReviewCommand } from './specs/review.js';
import { addScoresCommands } from './specs/scores.js';
import { addServeCommand } from './specs/serve.js';
import { addStatsCommand } from './specs/stats.js';

export function createProgram(version: string): Command {
  const program = new Command('tiltsow')
    .description('Mancala and 2048, for the browser and the terminal.')
    .version(version)
    .configureOutput({ writeErr: (text) => write(process.stderr, text) })
    .showHelpAfterError('Add --help to see how to use this command.');
  withExample(program, 'tiltsow', 'tiltsow play mancala');

  addServeCommand(program);
  addPlayCommand(program);
  addDailyCommand(program);
  addHostCommands(program);
  addJoinCommand(program);
  addScoresCommands(program);
  addStatsCommand(program);
  const game2048 = withExample(
    program.command('2048').description('the 2048 lab and engine'),
    'tiltsow 2048 hint board.txt',
  );
  addLabCommands(game2048);
  addEngine2048Commands(game2048);
  addExport2048Command(game2048);
  addMancalaCommands(
    withExample(
      program.command('mancala').description('the Mancala opponent and solver'),
      'tiltsow mancala solve --stones 3',
    ),
  );
  addReviewCommand(program);
  return program;
}
