// Flags and help of the 2048 engine's commands.
import { Option, type Command } from 'commander';
import type { AutoplayOptions } from '../commands/2048-autoplay.js';
import type { HintOptions } from '../commands/2048-hint.js';
import type { TrainOptions } from '../commands/2048-train.js';
import { jobsOption, positiveNumber, wholeNumberFrom, withExample, withJson } from './flags.js';

const depthOption = (byDefault: number): Option =>
  new Option('--depth <n>', 'your own moves to look ahead')
    .argParser(wholeNumberFrom(1, 8))
    .default(byDefault)
    .conflicts('time');
const timeOption = (): Option =>
  new Option('--time <seconds>', 'the mean time for a move, spent where the danger is').argParser(
    positiveNumber,
  );
const weightsOption = (): Option =>
  new Option('--weights <file>', 'a network of your own, from "tiltsow 2048 train"');

export function addEngine2048Commands(parent: Command): void {
  const hint = parent
    .command('hint')
    .description('the best move on a board, and the risk of each')
    .argument('[file]', 'a board file, or - for stdin')
    .option('--lines', 'read one JSON grid a line from stdin, and answer each')
    .addOption(depthOption(3))
    .addOption(timeOption())
    .addOption(weightsOption())
    .action(async (file: string | undefined, options: HintOptions) =>
      (await import('../commands/2048-hint.js')).run(file, options),
    );
  withExample(
    withJson(hint),
    'tiltsow 2048 hint board.txt',
    'echo "[[2,2,0],[0,4,0],[0,0,8]]" | tiltsow 2048 hint --lines --json',
  );

  const autoplay = parent
    .command('autoplay')
    .description('let the engine play, and sum up how it did')
    .option('--games <n>', 'games to play', wholeNumberFrom(1, 1_000_000), 1)
    .option('--seed <seed>', 'the seed of the first game (default: a random one)')
    .option('--size <n>', 'rows on the board', wholeNumberFrom(3, 8), 4)
    .addOption(depthOption(2))
    .addOption(timeOption())
    .option(
      '--max-moves <n>',
      'stop a game after this many moves (default: 1000000)',
      wholeNumberFrom(1, 1_000_000),
    )
    .addOption(jobsOption())
    .addOption(weightsOption())
    .action(async (options: AutoplayOptions) =>
      (await import('../commands/2048-autoplay.js')).run(options),
    );
  withExample(withJson(autoplay), 'tiltsow 2048 autoplay --games 100 --seed 1');

  const train = parent
    .command('train')
    .description('train a network by self-play, resuming from its checkpoint')
    .requiredOption('--out <file>', 'the weights file; its checkpoint is FILE.checkpoint')
    .option('--minutes <n>', 'train for this long', positiveNumber)
    .option('--moves <n>', 'train until this many moves in all, such as 2e9', positiveNumber)
    .option('--seed <seed>', 'with --moves and one job, a seed repeats a run exactly', '1')
    .addOption(jobsOption())
    .action(async (options: TrainOptions) =>
      (await import('../commands/2048-train.js')).run(options),
    );
  withExample(withJson(train), 'tiltsow 2048 train --minutes 10 --out mine.weights');
}
