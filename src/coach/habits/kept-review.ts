// What is kept of a game's review for good: its accuracy, and the learner's errors.
import * as v from 'valibot';
import { later, type Collection } from '../../core/collection.js';
import { plainDocument } from '../../core/document.js';
import type { GameRecord } from '../../core/record.js';
import { GAME_NAME_SCHEMA, RECORD_SCHEMA } from '../../games/record.js';
import type { Root } from '../review/judge.js';

export interface KeptError {
  readonly index: number;
  readonly root?: Root | undefined;
  /**
   * Where the root is not its own reason: the kind of that reason, or null if it has none. Earlier
   * releases did not keep it.
   */
  readonly ownKind?: string | null | undefined;
  /** In stones, or as a rise in risk. */
  readonly cost: number;
  /** The position and the move, if it is to come back as a puzzle. */
  readonly moment?: GameRecord | undefined;
}

export interface KeptReview {
  /** The id and the date are those of the game in the history. */
  readonly id: string;
  readonly date: string;
  readonly game: string;
  /** Null if there were no `choices`. */
  readonly accuracy: number | null;
  /** How many of the learner's moves were graded and not forced. */
  readonly choices: number;
  readonly errors: readonly KeptError[];
}

export const KEPT_REVIEW_DOCUMENT = plainDocument<KeptReview>(
  'review',
  v.object({
    id: v.string(),
    date: v.string(),
    game: GAME_NAME_SCHEMA,
    accuracy: v.nullable(v.number()),
    choices: v.number(),
    errors: v.array(
      v.object({
        index: v.number(),
        root: v.optional(v.object({ index: v.number(), kind: v.string() })),
        ownKind: v.nullish(v.string()),
        cost: v.number(),
        moment: v.optional(RECORD_SCHEMA),
      }),
    ),
  }),
  // Format 1 had a number even where nothing was graded.
  [(older) => (older.choices === 0 ? { ...older, accuracy: null } : older)],
);

export const REVIEWS: Collection<KeptReview> = {
  name: 'reviews',
  scope: 'person',
  document: KEPT_REVIEW_DOCUMENT,
  merge: later,
};
