// How much search a Mancala review may spend, and on which moves.
import type { Analysis } from '../engine/service.js';
import type { Position } from '../rules/position.js';
import type { Effort } from '../../../coach/review/judge.js';

/** Finds a position's value and one best pit, and the value of `pit` if it is given. */
export type Appraise = (
  position: Position,
  pit: number | undefined,
  signal: AbortSignal,
  isOpening?: boolean,
) => Promise<Analysis>;

/** One look at the moves that are not yet proven, from the last to the first. */
export interface Pass {
  readonly appraise: Appraise;
  readonly isSpent?: (position: Position) => boolean;
  /** Its estimates are too hasty to call any move an error. */
  readonly isRough?: boolean;
  /** It looks only at the moves that a rough look found doubtful, the worst first. */
  readonly isForSuspects?: boolean;
}

export interface ReviewBudget {
  passes(effort: Effort): readonly Pass[];
  readonly secondTry: Appraise;
  /** For finding the next moves of a proven line. */
  readonly sequel: Appraise;
}
