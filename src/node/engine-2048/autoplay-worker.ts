// A worker thread that plays whole games.
import { workerData } from 'node:worker_threads';
import { createAdvisor } from '../../engines/2048/advisor.js';
import { playGame, type GamePlan, type PlayedGame } from '../../engines/2048/autoplay.js';
import type { Networks } from '../../engines/2048/networks.js';
import { answerCalls } from '../../workers/answer.js';
import { PARENT } from '../threads/inside.js';

export interface AutoplaySetup {
  readonly networks: Networks;
  readonly thread: number;
  /** Shared: the moves that each thread has made. */
  readonly moveCounts: Float64Array;
}

const { networks, thread, moveCounts } = workerData as AutoplaySetup;
const advisor = createAdvisor({ ...networks, thread, now: () => performance.now() });
const api = {
  play: (plan: GamePlan): PlayedGame =>
    playGame(advisor, plan, (count) => (moveCounts[thread]! += count)),
};

export type AutoplayApi = typeof api;

answerCalls(api, PARENT);
