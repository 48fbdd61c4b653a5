// Every game's reviewer, by name.
import { entryForGame, type GameName } from '../../core/game.js';
import type { GameRecord } from '../../core/record.js';
import { REVIEWER_2048 } from '../../games/2048/judge/reviewer.js';
import type { Reviewer } from './judge.js';
import { MANCALA_REVIEWER } from '../../games/mancala/judge/reviewer.js';
import { OWARE_REVIEWER } from '../../games/oware/judge/reviewer.js';

const REVIEWERS: Record<string, Reviewer> = {
  mancala: MANCALA_REVIEWER,
  '2048': REVIEWER_2048,
  oware: OWARE_REVIEWER,
} satisfies Record<GameName, Reviewer>;

/** Adds the reviewer of a game that does not ship, until the returned function is called. */
export function registerReviewer(game: string, reviewer: Reviewer): () => void {
  REVIEWERS[game] = reviewer;
  return () => delete REVIEWERS[game];
}

export function reviewerOf({ game }: { readonly game: string }): Reviewer {
  return entryForGame(REVIEWERS, game);
}

/** One move from `state`, as a game of its own that can be reviewed. It keeps the rules of `origin`. */
export function oneMoveRecord(
  origin: Omit<GameRecord, 'moves'>,
  state: unknown,
  letter: string,
): GameRecord {
  return { ...reviewerOf(origin).recordFrom(state, origin), moves: letter };
}
