// Sentences about any game between two players.
import { counted } from '../core/text.js';
import {
  leadingSeat,
  type ComputerMove,
  type Hint,
  type TwoPlayerKind,
  type TwoPlayerRecord,
} from '../core/two-player.js';
import { describeEarlyEnd } from './early-end.js';
import { isJustSwapped, namesIn, pieOf, rankedSeat, seriesOf, type Match } from './match.js';
import { firstPlayersSeat, type Series } from './series.js';

/** Whose turn it is, or how the game ended. The seat `you` is spoken to, if it has won. */
export function describeStanding<S>(
  kind: TwoPlayerKind<TwoPlayerRecord, S>,
  state: S,
  names: readonly string[],
  you?: number,
): string {
  const mover = kind.seatToMove(state);
  if (mover !== null) return `${names[mover]}’s turn`;
  const scores = kind.scores(state);
  const winner = leadingSeat(scores);
  if (winner === null) return `A draw, ${scores[0]} each`;
  const wins = winner === you ? 'You win' : `${names[winner]} wins`;
  return `${wins} ${scores[winner]} to ${scores[1 - winner]}`;
}

/** As `describeStanding`, but a lone player who has won is "You". */
export function describeMatch(game: Match): string {
  const { kind, seats, timeline, earlyEnd } = game;
  const isAlone = seats.filter((seat) => seat.kind === 'local').length === 1;
  const you = isAlone ? rankedSeat(game) : undefined;
  return earlyEnd
    ? describeEarlyEnd(earlyEnd, namesIn(game), you)
    : describeStanding(kind, timeline.state, namesIn(game), you);
}

/** The names of the player to move and of the other, in a game that is not over. */
function moverFirst(game: Match): string[] {
  return game.kind.seatToMove(game.timeline.state) === 0 ? namesIn(game) : namesIn(game).reverse();
}

/** The latest move or swap. Empty at the start, and after an undo of a move. */
export function describeLastStep(game: Match, choice?: ComputerMove | null): string {
  if (!isJustSwapped(game))
    return game.kind.narration.move(game.timeline.events, namesIn(game), choice);
  const [mover, other] = moverFirst(game);
  return `${other} swaps sides, and takes over that opening. ${mover} replies to it.`;
}

/** How the last move settled the scores, if that needs saying. */
export function describeEnding(game: Match): string | undefined {
  return game.kind.narration.ending?.(game.timeline.events, namesIn(game));
}

/** What the pie rule means for the player to move. Empty once the rule no longer applies. */
export function describePie(game: Match): string {
  const [pie, [mover, other]] = [pieOf(game), moverFirst(game)];
  if (pie === 'ahead') return `${other} may swap sides after this turn.`;
  return pie === 'open' ? game.kind.narration.swapOffer!(mover!) : '';
}

export function describeHint(game: Match, hint: Hint): string {
  return game.kind.narration.hint(hint, pieOf(game));
}

/** `Series: Ada 2, Bo 1, 1 draw.` The seat `first` is named first. */
export function describeSeries(
  { wins, draws }: Series,
  names: readonly string[],
  first: number,
): string {
  const scores = [first, 1 - first].map((seat) => `${names[seat]} ${wins[seat]}`);
  return `Series: ${[...scores, ...(draws > 0 ? [counted(draws, 'draw')] : [])].join(', ')}.`;
}

/** Undefined in a first game. */
export function describeSeriesOf(game: Match): string | undefined {
  const series = seriesOf(game);
  return series && describeSeries(series, namesIn(game), firstPlayersSeat(game));
}
