// A risk is the engine's estimate, so the rules can only show it to be below what is certain.
import type { Grid } from '../../../src/games/2048/grid.js';
import { tilt, type Direction } from '../../../src/games/2048/tilt.js';
import { must } from '../claims.js';
import { chanceOfEnding } from './board.js';

/** How many more moves are searched for the end: as many as a reason may speak of. */
const SIGHT = 4;

/** Reads `12%`, `<1%` or `>99%`. */
export function percentOf(risk: string): number {
  must(/^(<1|>99|[1-9]\d?|100)%$/.test(risk), `${risk} is not a risk`);
  return { '<1%': 0, '>99%': 99.5 }[risk] ?? Number.parseInt(risk);
}

export function checkRisk(grid: Grid, direction: Direction, risk: string): void {
  const least = 100 * chanceOfEnding(tilt(grid, direction).grid, SIGHT);
  must(
    risk === '<1%' ? least < 1 : percentOf(risk) >= least - 0.501,
    `after ${direction}, ${least.toFixed(1)}% of games end within ${SIGHT} more moves, however well played`,
  );
}
