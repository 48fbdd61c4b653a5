// How the computer's character takes what has just happened.
import { lastMover, opponentAt, type Opponent } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/characters.js';
import { moverIn, winnerOf, type Match } from '../../../play/match.js';
import { levelOf } from '../../../play/seat.js';
import type { Mood } from './portraits/features.js';
import { tipsOn } from './tips.js';

export interface Character {
  readonly opponent: Opponent;
  readonly mood?: Mood;
  readonly line?: string;
}

/** Undefined for a person's seat. An ending is reacted to once the pieces have settled. */
export function characterAt(game: Match, seat: number, isSettled: boolean): Character | undefined {
  const opponent = opponentAt(game.kind, levelOf(game.seats[seat]!));
  if (!opponent) return undefined;
  const { animal } = opponent;
  if (!moverIn(game)) {
    const winner = isSettled ? winnerOf(game) : null;
    if (winner === null) return { opponent };
    return winner === seat
      ? { opponent, mood: 'glad', line: say.wins({ animal }) }
      : { opponent, mood: 'upset', line: say.loses({ animal }) };
  }
  if (!isSettled || !tipsOn(game).some(({ topic }) => topic === 'steal')) return { opponent };
  return lastMover(game.kind, game.timeline) === seat
    ? { opponent, mood: 'glad', line: say.steals({ animal }) }
    : { opponent, mood: 'upset', line: say.isRobbed({ animal }) };
}
