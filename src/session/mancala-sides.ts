// How Mancala's players change sides: by the pie rule, and from one game of a series to the next.
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { pieStage, swappedAt, type PieStage } from '../games/mancala/pie.js';
import { isOver } from '../games/mancala/position.js';
import { keepsBoard } from '../games/mancala/random-start.js';
import { isEdited } from '../games/mancala/record.js';
import type { MancalaMatch, MancalaSetup } from './mancala-save.js';
import { recordOf } from './match.js';
import { gamesIn, withResult, type Series } from './series.js';

function exchanged<Game extends MancalaSetup>(game: Game): Game {
  const { seats, series } = game;
  return {
    ...game,
    seats: seats.toReversed(),
    series: series && { ...series, wins: series.wins.toReversed() },
  };
}

export function pieOf(game: MancalaMatch): PieStage {
  return pieStage(recordOf(game));
}

/** The swap is the last thing that happened. */
export function isJustSwapped(game: MancalaMatch): boolean {
  return swappedAt(recordOf(game)) === game.timeline.moves.length;
}

export function withSwap(game: MancalaMatch): MancalaMatch {
  return { ...exchanged(game), origin: { ...game.origin, swapped: true } };
}

export function withoutSwap<Game extends MancalaSetup>(game: Game): Game {
  const { swapped, ...origin } = game.origin;
  return swapped ? { ...exchanged(game), origin } : game;
}

/** The score so far, this game included once it is over. Undefined in a first game. */
export function seriesOf({ series, timeline: { state } }: MancalaMatch): Series | undefined {
  return series && isOver(state) ? withResult(series, MANCALA_KIND.scores(state)) : series;
}

/** Leaves a random board to be drawn afresh. */
function withNewBoard(setup: MancalaSetup): MancalaSetup {
  const { start: _, ...origin } = setup.origin;
  return origin.randomStart ? { ...setup, origin } : setup;
}

/** What follows a finished game: the other player starts. An edited position is only tried again. */
export function nextGame({ origin, seats, series: before, timeline }: MancalaMatch): MancalaSetup {
  if (isEdited(origin)) return { origin, seats };
  const series = withResult(before, MANCALA_KIND.scores(timeline.state));
  const next = exchanged(withoutSwap({ origin, seats, series }));
  return keepsBoard(gamesIn(series)) ? next : withNewBoard(next);
}

/** How the game's series began: the same players in their first seats, and no score. */
export function firstGameLike(game: MancalaSetup): MancalaSetup {
  const unswapped = withoutSwap(game);
  const { origin, seats } = gamesIn(game.series) % 2 === 1 ? exchanged(unswapped) : unswapped;
  return withNewBoard({ origin, seats });
}
