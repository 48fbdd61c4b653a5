// The engine as the coach asks it, on this thread or in a worker.
import type { OwareState } from '../rules/game.js';
import type { Analysis, OwareEngine } from './engine.js';

/** Answers as `OwareEngine.analyseNodes` does. An aborted request rejects. */
export type Analyst = (state: OwareState, nodes: number, signal: AbortSignal) => Promise<Analysis>;

export function localAnalyst(engine: () => OwareEngine): Analyst {
  return async (state, nodes, signal) => {
    signal.throwIfAborted();
    return engine().analyseNodes(state, nodes);
  };
}
