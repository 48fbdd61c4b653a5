// A worker thread that plays whole games.
import { workerData } from 'node:worker_threads';
import { createAdvisor } from '../../engines/2048/advisor.js';
import { playGame, type GamePlan, type PlayedGame } from '../../engines/2048/autoplay.js';
import type { Network } from '../../engines/2048/network/weights-file.js';
import { answerCalls } from './threads.js';

/** What the thread is started with. */
export interface AutoplaySetup {
  readonly network: Network | undefined;
  readonly thread: number;
  /** Shared: the moves that each thread has made. */
  readonly moveCounts: Float64Array;
}

const { network, thread, moveCounts } = workerData as AutoplaySetup;
const advisor = createAdvisor({ network, thread });
const api = {
  play: (plan: GamePlan): PlayedGame =>
    playGame(advisor, plan, (count) => (moveCounts[thread]! += count)),
};

/** What the thread can be asked. */
export type AutoplayApi = typeof api;

answerCalls(api);
