// A training run: threads on shared tables, the schedule, checkpoints, and the final weights file.
import { existsSync } from 'node:fs';
import { unwrap } from '../../../core/result.js';
import { createMemory } from '../engine/network/kernel.js';
import type { Prediction } from '../engine/network/reading.js';
import {
  readCheckpoint,
  touchedEntries,
  writeCheckpoint,
  type TrainingEffort,
} from '../engine/training/checkpoint.js';
import { exportWeights, prune } from '../engine/training/export.js';
import type { TrainingBatch } from '../engine/training/episodes.js';
import { learningRate, PRUNING_SHARE } from '../engine/training/recipe.js';
import { writeFileSafely } from '../../../node/files.js';
import { threadClient } from '../../../node/threads/client.js';
import { readBinary } from './files.js';
import type { TrainingApi, TrainingSetup } from './training-worker.js';

/** Moves that a thread learns between two looks at the clock: about a tenth of a second. */
const BATCH_MOVES = 100_000;
const CHECKPOINT_SECONDS = 300;
const MAX_CHECKPOINT_BYTES = 1e9;

/** What to train, and when to stop: at whichever limit comes first. */
export interface TrainingPlan {
  readonly out: string;
  readonly minutes?: number;
  /** The total over this run and those it resumes. */
  readonly moves?: number;
  readonly jobs: number;
  readonly seed: string;
}

/** How a run is watched and stopped. Stopping early still saves everything. */
export interface TrainingWatch {
  readonly signal: AbortSignal;
  onResume?(effort: TrainingEffort): void;
  onBatch(batch: TrainingBatch, effort: TrainingEffort): void;
  onCheckpoint?(effort: TrainingEffort): void;
}

export function checkpointPath(out: string): string {
  return `${out}.checkpoint`;
}

/** Trains from the checkpoint beside `plan.out`, or from nothing, and writes both files. */
export async function train(
  plan: TrainingPlan,
  watch: TrainingWatch,
): Promise<TrainingEffort & { bytes: number }> {
  const memory = createMemory('training', true);
  const checkpoint = checkpointPath(plan.out);
  let before: TrainingEffort = { moves: 0, seconds: 0 };
  let prediction: Prediction = 'risk';
  if (existsSync(checkpoint)) {
    ({ prediction, effort: before } = unwrap(
      await readBinary(checkpoint, MAX_CHECKPOINT_BYTES, (bytes) => readCheckpoint(bytes, memory)),
    ));
    watch.onResume?.(before);
  } else {
    // A folder that cannot be written should fail now, not after the first five minutes.
    await writeFileSafely(checkpoint, writeCheckpoint(prediction, new Int32Array(), before));
  }

  const threads = Array.from({ length: plan.jobs }, (_, thread) => {
    const workerData: TrainingSetup = {
      tables: { memory, prediction },
      thread,
      seed: `${plan.seed} ${before.moves} ${thread}`,
    };
    return threadClient<TrainingApi>('trainer', 'games/2048/node/training-worker', { workerData });
  });
  const started = performance.now();
  const lastSecond = before.seconds + 60 * (plan.minutes ?? Infinity);
  let { moves } = before;
  const effort = (): TrainingEffort => ({
    moves,
    seconds: before.seconds + (performance.now() - started) / 1000,
  });
  const shareDone = (): number =>
    Math.max(moves / (plan.moves ?? Infinity), effort().seconds / lastSecond);
  const isDone = (): boolean => watch.signal.aborted || shareDone() >= 1;

  let entries: Int32Array | undefined;
  let isPruned = false;
  try {
    while (!isDone()) {
      if (!isPruned && shareDone() >= PRUNING_SHARE) {
        prune({ memory, prediction });
        isPruned = true;
      }
      const pauseAt = effort().seconds + CHECKPOINT_SECONDS;
      await Promise.all(
        threads.map(async (thread) => {
          while (!isDone() && effort().seconds < pauseAt) {
            const batch = await thread.learn(BATCH_MOVES, learningRate(shareDone()));
            moves += batch.moves;
            watch.onBatch(batch, effort());
          }
        }),
      );
      entries = touchedEntries(memory);
      await writeFileSafely(checkpoint, writeCheckpoint(prediction, entries, effort()));
      watch.onCheckpoint?.(effort());
    }
  } finally {
    for (const thread of threads) thread.close();
  }
  const spent = effort();
  const weights = exportWeights(prediction, entries ?? touchedEntries(memory));
  await writeFileSafely(plan.out, weights);
  return { ...spent, bytes: weights.length };
}
