// `tiltsow 2048 train`: trains a network by self-play, showing how it is getting on.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { formatNumber } from '../../../../messages/format.js';
import { MAX_THREADS } from '../../../../games/2048/engine/network/kernel.js';
import type { TrainingEffort } from '../../../../games/2048/engine/training/checkpoint.js';
import type { TrainingBatch } from '../../../../games/2048/engine/training/episodes.js';
import { checkpointPath, train } from '../../../../games/2048/node/training.js';
import { jobsOption, positiveNumber, withExample, withJson } from '../../../flags.js';
import { print, printJson, showProgress } from '../../../io/output.js';

interface TrainOptions {
  readonly out: string;
  readonly minutes?: number;
  readonly moves?: number;
  readonly jobs?: number;
  readonly seed: string;
  readonly json?: boolean;
}

/** Figures cover this many of the latest batches, which is about a minute of one thread. */
const RECENT_BATCHES = 600;

function recentPlay(batches: readonly TrainingBatch[]): {
  meanScore: number;
  reached16384: number;
} {
  const total = (field: keyof TrainingBatch): number =>
    batches.reduce((sum, batch) => sum + batch[field], 0);
  const games = Math.max(1, total('games'));
  return { meanScore: Math.round(total('score') / games), reached16384: total('wins') / games };
}

function describeEffort({ moves, seconds }: TrainingEffort): string {
  return `${formatNumber(moves)} moves in ${(seconds / 60).toFixed(1)} min`;
}

function describeProgress(effort: TrainingEffort, batches: readonly TrainingBatch[]): string {
  const { meanScore, reached16384 } = recentPlay(batches);
  const rate = `${Math.round(100 * reached16384)}%`;
  return `${describeEffort(effort)}: mean ${formatNumber(meanScore)}, 16384 in ${rate}`;
}

/** Trains until a limit is reached or the user interrupts; either way both files are saved. */
async function run({ json, jobs, ...plan }: TrainOptions): Promise<void> {
  const checkpoint = checkpointPath(plan.out);
  if (plan.minutes === undefined && plan.moves === undefined) {
    throw new Error('Say how long to train, with --minutes or --moves.');
  }
  if (existsSync(plan.out) && !existsSync(checkpoint)) {
    throw new Error(
      `${plan.out} exists, and there is no ${checkpoint} to resume from. Remove it, or choose another --out.`,
    );
  }
  function report(event: string, text: string, figures: object): void {
    showProgress('');
    if (json) printJson({ event, ...figures });
    else print(text);
  }

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const batches: TrainingBatch[] = [];
  const result = await train(
    { ...plan, jobs: jobs ?? Math.min(availableParallelism(), MAX_THREADS) },
    {
      signal: stop.signal,
      onResume: (effort) => report('resumed', `Resuming after ${describeEffort(effort)}.`, effort),
      onBatch(batch, effort) {
        if (batches.push(batch) > RECENT_BATCHES) batches.shift();
        showProgress(describeProgress(effort, batches));
      },
      onCheckpoint(effort) {
        report('checkpoint', describeProgress(effort, batches), {
          ...effort,
          ...recentPlay(batches),
        });
      },
    },
  );
  const size = `${(result.bytes / 1e6).toFixed(1)} MB`;
  report('written', `Wrote ${plan.out} (${size}). Training resumes from ${checkpoint}.`, {
    ...result,
    file: plan.out,
  });
}

export function define(command: Command): void {
  command
    .requiredOption('--out <file>', 'the weights file; its checkpoint is FILE.checkpoint')
    .option('--minutes <n>', 'train for this long', positiveNumber)
    .option('--moves <n>', 'train until this many moves in all, such as 2e9', positiveNumber)
    .option('--seed <seed>', 'with --moves and one job, a seed repeats a run exactly', '1')
    .addOption(jobsOption())
    .action(run);
  withExample(withJson(command), 'tiltsow 2048 train --minutes 10 --out mine.weights');
}
