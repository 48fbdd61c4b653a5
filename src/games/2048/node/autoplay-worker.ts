// A worker thread that plays whole games.
import { workerData } from 'node:worker_threads';
import { createAdvisor } from '../engine/advisor.js';
import { playGame, type GamePlan, type PlayedGame } from '../engine/autoplay.js';
import type { Networks } from '../engine/networks.js';
import { answerCalls } from '../../../core/workers/answer.js';
import { PARENT } from '../../../node/threads/inside.js';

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
