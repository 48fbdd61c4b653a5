// Runs TDL2048+ on one thread, with the same tuples as ours, and temporal coherence.
import { execFileSync } from 'node:child_process';

/** Moves made, and how long they took. */
export interface Timing {
  readonly moves: number;
  readonly seconds: number;
}

/** Its own timing of one block of games, which leaves out starting, loading and saving. */
function run(binary: string, args: readonly string[]): Timing {
  const log = execFileSync(binary, ['-n', '4x6patt', ...args], { encoding: 'utf8' });
  const block = /^\d+\/\d+ (\d+)ms ([\d.]+)ops/m.exec(log);
  if (!block) throw new Error(`${binary} printed no timing. Is it TDL2048+?`);
  const seconds = Number(block[1]) / 1000;
  return { moves: Math.round(Number(block[2]) * seconds), seconds };
}

/** Trains from nothing, by temporal coherence with λ = 0.5, and saves to `weights` (a `.w` file). */
export function peerTraining(binary: string, games: number, weights: string): Timing {
  return run(binary, ['-a', '1.0', '-l', '0.5', '-t', `1x${games}`, '-e', '0', '-o', weights]);
}

/** Plays at depth 2, downgrading from 16384. */
export function peerPlay(binary: string, games: number, weights: string): Timing {
  return run(binary, ['-i', weights, '-d', '2p', '-h', '16384', '-t', '0', '-e', `1x${games}`]);
}
