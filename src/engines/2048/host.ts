// The worker's side of the service: loads the weights when first needed, and answers meanwhile.
import { messageOf, unwrap, type Result } from '../../core/result.js';
import type { Grid } from '../../games/2048/grid.js';
import { createAdvisor, type Advisor } from './advisor.js';
import type { Networks } from './networks.js';
import {
  fallbackNote,
  hasNetwork,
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
  load(size: number, onProgress?: ProgressListener): Promise<boolean>;
  /** Like `load`, but an earlier failure stands. */
  settle(size: number): Promise<boolean>;
}

const LOADING_NOTE = 'The trained network is still loading, so this is a rough guess.';

/** A host that gets each size's network from `fetchNetwork`. */
export function createEngineHost(
  fetchNetwork: (size: number, onProgress: ProgressListener) => Promise<Result<Networks>>,
  now: () => number,
): EngineHost {
  const listeners = new Set<ProgressListener>();
  const untrained = createAdvisor({ now, note: LOADING_NOTE });
  const advisors = new Map<number, Advisor>();
  const attempts = new Map<number, Promise<boolean>>();
  const failed = new Set<number>();
  const advisorOn = (grid: Grid): Advisor => advisors.get(grid.length) ?? untrained;

  async function tryToLoad(size: number): Promise<boolean> {
    try {
      const loaded = await fetchNetwork(size, (share) => listeners.forEach((hear) => hear(share)));
      advisors.set(size, createAdvisor({ now, ...unwrap(loaded) }));
      return true;
    } catch (error) {
      advisors.set(size, createAdvisor({ now, note: fallbackNote(messageOf(error)) }));
      failed.add(size);
      return false;
    }
  }

  async function settle(size: number): Promise<boolean> {
    if (hasNetwork(size) && !attempts.has(size)) attempts.set(size, tryToLoad(size));
    return attempts.get(size) ?? false;
  }

  return {
    settle,
    advise(grid, budget) {
      void settle(grid.length);
      return advisorOn(grid).advise(grid, budget);
    },
    judge: (moves, depth) => moves.map((move) => advisorOn(move.grid).judge(move, depth)),
    async load(size, onProgress = () => {}) {
      if (failed.delete(size)) attempts.delete(size);
      listeners.add(onProgress);
      const isLoaded = await settle(size);
      listeners.delete(onProgress);
      return isLoaded;
    },
  };
}
