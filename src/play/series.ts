// A run of games between two players: its score, and how they change seats, on a device or a host.
import * as v from 'valibot';
import { wholeNumber } from '../core/schema.js';
import type { TwoPlayerRecord } from '../core/two-player.js';

export interface Series {
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
}

export const SERIES_SCHEMA: v.GenericSchema<unknown, Series> = v.object({
  wins: v.pipe(v.array(wholeNumber(0)), v.length(2)),
  draws: wholeNumber(0),
});

export function gamesInSeries(series: Series | undefined): number {
  return series ? series.wins.reduce((sum, wins) => sum + wins, series.draws) : 0;
}

/** The series with one more game. A null winner is a draw. */
export function withResult(series: Series | undefined, winner: number | null): Series {
  return {
    wins: [0, 1].map((seat) => (series?.wins[seat] ?? 0) + Number(seat === winner)),
    draws: (series?.draws ?? 0) + Number(winner === null),
  };
}

/** Who plays a game and how it begins. A seat is whatever stands for a player. */
export interface Pairing {
  /** The game's record before any move. */
  readonly origin: TwoPlayerRecord;
  readonly seats: readonly unknown[];
  /** The score of the games that came before it. */
  readonly series?: Series | undefined;
}

/** The players change seats, and take their wins with them. */
function exchanged<Game extends Pairing>(game: Game): Game {
  const { seats, series } = game;
  return {
    ...game,
    seats: seats.toReversed(),
    series: series && { ...series, wins: series.wins.toReversed() },
  };
}

/** The game once the second player has swapped by the pie rule. */
export function withSwap<Game extends Pairing>(game: Game): Game {
  return { ...exchanged(game), origin: { ...game.origin, swapped: true } };
}

export function withoutSwap<Game extends Pairing>(game: Game): Game {
  const { swapped, ...origin } = game.origin;
  return swapped ? { ...exchanged(game), origin } : game;
}

/** Leaves a random start to be drawn afresh. */
function undrawn<Game extends Pairing>(game: Game): Game {
  const { start: _, ...origin } = game.origin;
  return origin.randomStart ? { ...game, origin } : game;
}

/**
 * What follows a series' game number `played`: the other player starts. A random start is kept
 * until each has started on it, and then left for `withStartDrawn`.
 */
export function nextInSeries<Game extends Pairing>(game: Game, played: number): Game {
  const next = exchanged(withoutSwap(game));
  return played % 2 === 1 ? next : undrawn(next);
}

/** How the game's series began: the same players in their first seats, and no score. */
export function firstInSeries<Game extends Pairing>(game: Game): Game {
  const unswapped = withoutSwap(game);
  const first = gamesInSeries(game.series) % 2 === 1 ? exchanged(unswapped) : unswapped;
  return undrawn({ ...first, series: undefined });
}

/** The seat that the player who started the series' first game has now. */
export function firstPlayersSeat({ origin, series }: Pairing): number {
  return (gamesInSeries(series) + Number(origin.swapped ?? false)) % 2;
}
