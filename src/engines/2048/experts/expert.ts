// One way of judging boards: a search, and what its values mean to a player.
import type { Ranks } from '../rank-board.js';
import type { Search } from '../search/search.js';
import type { Advice } from '../service.js';

/** What a player is told of the tilts, in `TILT_ORDER`. The entries of illegal tilts mean nothing. */
export interface Outlook {
  readonly points: ArrayLike<number>;
  readonly risks?: ArrayLike<number>;
}

export interface Expert {
  readonly source: Advice['source'];
  /** The board as the search takes it, or undefined if this expert cannot judge it. */
  read(ranks: Ranks): Ranks | undefined;
  readonly search: Search;
  /** From 0 to 1: how much more thought can gain, on a board whose best tilt has this value. */
  urgency(best: number): number;
  /** From 0 to 1: how near to lost a board of this value is. */
  peril(value: number): number;
  /** A tilt worth less than this is no rival to one worth `best`. */
  leastRival(best: number): number;
  /** The value of a board where no tilt moves. */
  readonly lost: number;
  /** The points that a difference of 1 in value stands for on this board. */
  pointsPerValue(ranks: Ranks): number;
  outlook(ranks: Ranks, values: Float64Array): Outlook;
}

const HALF_PERIL_POINTS = 100;

/** An expert whose values are points, or stand in for them, and who finds every move as urgent. */
export function inPoints(
  parts: Pick<Expert, 'source' | 'read' | 'search'> & Partial<Pick<Expert, 'pointsPerValue'>>,
  risksOf?: (ranks: Ranks, values: Float64Array) => Outlook['risks'],
): Expert {
  const { pointsPerValue = () => 1 } = parts;
  return {
    ...parts,
    pointsPerValue,
    urgency: () => 1,
    peril: (points) => HALF_PERIL_POINTS / (HALF_PERIL_POINTS + Math.max(0, points)),
    leastRival: () => -Infinity,
    lost: 0,
    outlook: (ranks, values) => ({
      points: values.map((value) => pointsPerValue(ranks) * value),
      risks: risksOf?.(ranks, values),
    }),
  };
}
