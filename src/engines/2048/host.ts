// The worker's side of the service: loads the weights when first needed, and answers meanwhile.
import { messageOf, unwrap, type Result } from '../../core/result.js';
import type { Grid } from '../../games/2048/grid.js';
import { createAdvisor } from './advisor.js';
import type { Network } from './network/weights-file.js';
import {
  fallbackNote,
  networkCovers,
  type Advice,
  type Budget,
  type Judgement,
  type PlayedMove,
} from './service.js';

/** Hears how much of the weights has arrived, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

/** What a worker offers its client. */
export interface EngineHost {
  advise(grid: Grid, budget: Budget): Advice;
  judge(moves: readonly PlayedMove[], depth: number): Judgement[];
  /** Tries again if the last attempt failed. */
  load(onProgress?: ProgressListener): Promise<boolean>;
  /** Like `load`, but an earlier failure stands. */
  settle(): Promise<boolean>;
}

const LOADING_NOTE = 'The trained network is still loading, so this is a rough guess.';

/** A host that gets its network from `fetchNetwork`. */
export function createEngineHost(
  fetchNetwork: (onProgress: ProgressListener) => Promise<Result<Network>>,
  now: () => number,
): EngineHost {
  const listeners = new Set<ProgressListener>();
  let advisor = createAdvisor({ now, note: LOADING_NOTE });
  let attempt: Promise<boolean> | undefined;
  let hasFailed = false;

  async function tryToLoad(): Promise<boolean> {
    hasFailed = false;
    try {
      const network = await fetchNetwork((fraction) => listeners.forEach((hear) => hear(fraction)));
      advisor = createAdvisor({ now, network: unwrap(network) });
    } catch (error) {
      const note = fallbackNote(messageOf(error));
      advisor = createAdvisor({ now, note });
      hasFailed = true;
    }
    return !hasFailed;
  }

  const settle = (): Promise<boolean> => (attempt ??= tryToLoad());

  return {
    settle,
    advise(grid, budget) {
      if (networkCovers(grid)) void settle();
      return advisor.advise(grid, budget);
    },
    judge: (moves, depth) => moves.map((move) => advisor.judge(move, depth)),
    async load(onProgress = () => {}) {
      if (hasFailed) attempt = undefined;
      listeners.add(onProgress);
      const isLoaded = await settle();
      listeners.delete(onProgress);
      return isLoaded;
    },
  };
}
