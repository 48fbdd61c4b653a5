// The scores of the shipped weights at each depth, and of the heuristic.
import { availableParallelism } from 'node:os';
import { formatNumber } from '../../src/core/text.js';
import type { PlayedGame } from '../../src/engines/2048/autoplay.js';
import type { Network } from '../../src/engines/2048/network/weights-file.js';
import { summarise } from '../../src/engines/2048/summary.js';
import { playSeries } from '../../src/node/engine-2048/autoplay.js';

const SERIES = [
  { source: 'network', size: 4, depth: 1, games: 1000 },
  { source: 'network', size: 4, depth: 2, games: 1000 },
  { source: 'network', size: 4, depth: 3, games: 100 },
  { source: 'heuristic', size: 4, depth: 2, games: 100 },
  { source: 'heuristic', size: 3, depth: 2, games: 100 },
];

/** Plays the games of `tiltsow 2048 autoplay --seed 1`, on all cores. */
export async function measureStrength(network: Network): Promise<void> {
  for (const { source, ...series } of SERIES) {
    const games: PlayedGame[] = [];
    const plan = { ...series, seed: '1', maxMoves: Infinity, jobs: availableParallelism() };
    await playSeries(plan, source === 'network' ? network : undefined, {
      onGame: (game) => games.push(game),
    });
    const { mean, interval, tileRates } = summarise(games);
    const rates = Object.entries(tileRates).map(
      ([tile, rate]) => `${tile} ${(100 * rate).toFixed(1)}%`,
    );
    console.log(
      `${source}, ${series.size}×${series.size}, depth ${series.depth}, ${games.length} games: ` +
        `mean ${formatNumber(mean)} ± ${formatNumber(interval![1] - mean)}; ${rates.join(', ')}`,
    );
  }
}
