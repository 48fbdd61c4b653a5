// The 2048 engine in a worker thread, for terminal play and review.
import type { Engine2048 } from '../../engines/2048/service.js';
import { threadClient } from '../threads/client.js';

/** On the shipped weights by default. */
export function startEngine2048(weightsFile?: string): Engine2048 {
  return threadClient<Engine2048>('2048 engine', 'engine-2048/worker', { workerData: weightsFile });
}
