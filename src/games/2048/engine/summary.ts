// The figures that sum up a series of games.
import { WINNING_TILE } from '../rules/grid.js';

export interface Summary {
  readonly games: number;
  readonly mean: number;
  /** The 95% confidence interval of the mean; null for a single game. */
  readonly interval: readonly [number, number] | null;
  /** For each tile, the share of games that reached it. */
  readonly tileRates: Readonly<Record<number, number>>;
}

const NORMAL_95 = 1.96;
const STUDENT_95 = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Student's t for a two-sided 95% interval. Past the table, a series in 1/n is within 0.3%. */
function studentT(degrees: number): number {
  return STUDENT_95[degrees - 1] ?? NORMAL_95 + 2.372 / degrees + 3.2 / degrees ** 2;
}

export function summarise(games: readonly { score: number; maxTile: number }[]): Summary {
  const count = games.length;
  const mean = games.reduce((sum, { score }) => sum + score, 0) / count;
  const squares = games.reduce((sum, { score }) => sum + (score - mean) ** 2, 0);
  const margin = studentT(count - 1) * Math.sqrt(squares / (count - 1) / count);
  const tileRates: Record<number, number> = {};
  const lowest = games.reduce((least, { maxTile }) => Math.min(least, maxTile), WINNING_TILE);
  for (let tile = lowest; ; tile *= 2) {
    const reached = games.filter(({ maxTile }) => maxTile >= tile).length;
    if (reached === 0) break;
    tileRates[tile] = reached / count;
  }
  const interval = count > 1 ? ([Math.max(0, mean - margin), mean + margin] as const) : null;
  return { games: count, mean, interval, tileRates };
}
