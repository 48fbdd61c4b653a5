// The score of a run of games between the same players.
import * as v from 'valibot';
import { wholeNumber } from '../core/stored.js';

export interface Series {
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
}

export function seriesSchema(seats: number): v.GenericSchema<unknown, Series> {
  return v.object({
    wins: v.pipe(v.array(wholeNumber(0)), v.length(seats)),
    draws: wholeNumber(0),
  });
}

export function gamesIn(series: Series | undefined): number {
  return series ? series.wins.reduce((sum, wins) => sum + wins, series.draws) : 0;
}

/** The series with one more game, which ended with these scores. */
export function withResult(series: Series | undefined, scores: readonly number[]): Series {
  const best = Math.max(...scores);
  const winner = scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
  return {
    wins: scores.map((_, seat) => (series?.wins[seat] ?? 0) + Number(seat === winner)),
    draws: (series?.draws ?? 0) + Number(winner === null),
  };
}
