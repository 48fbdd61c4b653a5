// The Mancala engine for the terminal, in a worker thread.
import type { WarmableEngine } from '../../engines/mancala/service.js';
import { threadClient } from '../threads/client.js';
import { SMALL_HEAP } from '../threads/start.js';

export function startMancalaEngine(): WarmableEngine {
  return threadClient<WarmableEngine>('Mancala engine', 'engine-mancala/worker', SMALL_HEAP);
}
