// How a finished game of Mancala went for the people at this device.
import { leaderOf, opponentOf, SIDES, type Side } from '../games/mancala/position.js';
import { describeStanding } from './mancala-narration.js';
import { namesOf, seatAt, type MancalaMatch } from './mancala-save.js';

function winnerOf({ timeline, earlyEnd }: MancalaMatch): Side | null {
  return earlyEnd ? (SIDES[earlyEnd.winner ?? -1] ?? null) : leaderOf(timeline.state);
}

export function isWonHere(game: MancalaMatch): boolean {
  const winner = winnerOf(game);
  return winner !== null && seatAt(game, winner).kind === 'local';
}

/** The side whose score the ending ranks: the only one played here, or the winner of two. */
export function rankedSide(game: MancalaMatch): Side | undefined {
  const first = winnerOf(game) ?? SIDES[0]!;
  return [first, opponentOf(first)].find((side) => seatAt(game, side).kind === 'local');
}

/** As `describeStanding`, but a lone player who has won is "You". */
export function describeMatch(game: MancalaMatch): string {
  const isAlone = game.seats.filter(({ kind }) => kind === 'local').length === 1;
  const you = isAlone ? rankedSide(game) : undefined;
  return describeStanding(game.timeline.state, namesOf(game), game.earlyEnd, you);
}
