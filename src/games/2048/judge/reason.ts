// Finds why a tilt was worse than the best: a chance of losing, or a fault that accounts for the loss.
import { chanceOfEnd, LONGEST_DEAD_END } from '../engine/outlook/dead-end.js';
import { ranksOf } from '../engine/rank-board.js';
import type { Engine2048 } from '../engine/service.js';
import { emptyCells, type Grid } from '../rules/grid.js';
import { tilt, type Direction } from '../rules/tilt.js';
import { faultsOf, type TiltReason } from './faults.js';

/** Mending a fault must win back this share of the loss. */
const LEAST_SHARE = 0.5;

export interface WorseTilt {
  readonly grid: Grid;
  readonly played: Direction;
  readonly best: Direction;
  /** How much it raised the risk. */
  readonly rise: number;
}

export async function reasonFor(
  { grid, played, best, rise }: WorseTilt,
  engine: Pick<Engine2048, 'compare'>,
  signal?: AbortSignal,
): Promise<TiltReason | undefined> {
  const [mine, better] = [tilt(grid, played).grid, tilt(grid, best).grid];
  function endWithin(moves: number): TiltReason | undefined {
    const chance = chanceOfEnd(ranksOf(mine), moves);
    const added = chance - chanceOfEnd(ranksOf(better), moves);
    const kind = moves === 0 ? 'riskedEnd' : 'deadEnd';
    if (added < LEAST_SHARE * rise) return undefined;
    return { kind, cells: emptyCells(mine), values: [chance, moves] };
  }
  async function fault(): Promise<TiltReason | undefined> {
    const faults = faultsOf(grid, played, best);
    const grids = [mine, better, ...faults.map(({ mended }) => mended)];
    const [own = 0, most = 0, ...mended] = await engine.compare(grids, signal);
    if (most <= own) return undefined;
    return faults.find((_, index) => mended[index]! - own >= LEAST_SHARE * (most - own))?.reason;
  }
  let reason = endWithin(0) ?? (await fault());
  for (let moves = 1; moves <= LONGEST_DEAD_END; moves++) reason ??= endWithin(moves);
  return reason;
}
