// A series of games shared out among threads, and reported in order.
import { seedOfGame, type GamePlan, type PlayedGame } from '../engine/autoplay.js';
import type { Networks } from '../engine/networks.js';
import { threadClient } from '../../../node/threads/client.js';
import type { AutoplayApi, AutoplaySetup } from './autoplay-worker.js';

const PROGRESS_INTERVAL_MS = 250;

/** The games to play. At a depth, each follows from the seed and its place in the series, whatever `jobs` is. */
export interface SeriesPlan extends GamePlan {
  readonly games: number;
  readonly jobs: number;
}

export interface SeriesWatch {
  onGame(game: PlayedGame): void;
  /** Hears the moves made so far, a few times a second. */
  onProgress?(moves: number): void;
}

/** Plays a series, and returns the number of moves in it. */
export async function playSeries(
  { games, jobs, ...plan }: SeriesPlan,
  networks: Networks,
  watch: SeriesWatch,
): Promise<number> {
  const moveCounts = new Float64Array(new SharedArrayBuffer(jobs * Float64Array.BYTES_PER_ELEMENT));
  const movesMade = (): number => moveCounts.reduce((sum, count) => sum + count);
  const threads = Array.from({ length: Math.min(jobs, games) }, (_, thread) =>
    threadClient<AutoplayApi>('2048 engine', 'games/2048/node/autoplay-worker', {
      workerData: { networks, thread, moveCounts } satisfies AutoplaySetup,
    }),
  );
  const timer = setInterval(() => watch.onProgress?.(movesMade()), PROGRESS_INTERVAL_MS);
  const finishedEarly = new Map<number, PlayedGame>();
  let begun = 0;
  let reported = 0;
  try {
    await Promise.all(
      threads.map(async (thread) => {
        while (begun < games) {
          const index = begun++;
          const game = await thread.play({ ...plan, seed: seedOfGame(plan.seed, index) });
          finishedEarly.set(index, game);
          for (; finishedEarly.has(reported); reported++) {
            watch.onGame(finishedEarly.get(reported)!);
            finishedEarly.delete(reported);
          }
        }
      }),
    );
    return movesMade();
  } finally {
    clearInterval(timer);
    for (const thread of threads) thread.close();
  }
}
