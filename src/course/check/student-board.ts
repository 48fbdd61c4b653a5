// What the check needs of a student's `Board`, wherever it runs.
import type { Call, Effect } from '../call.js';
import type { BoardMethod } from '../lab.js';

/** Why a call gave no board. */
export interface Mishap {
  readonly kind: 'exception' | 'endless-loop' | 'endless-printing' | 'slow' | 'exit' | 'no-board';
  /** Java's words for an exception. */
  readonly detail?: string;
  /** Where it was in `Board.java`, and then the lines that called that one. */
  readonly lines: readonly number[];
}

/** How one call ended, and the start of what it printed. */
export type Reply = ({ readonly got: Effect } | { readonly mishap: Mishap }) & {
  readonly printed?: string;
};

export interface Batch {
  /** One for each call, up to the first mishap. */
  readonly replies: readonly Reply[];
  /** The methods that ran, or were stood in for. */
  readonly called: readonly BoardMethod[];
}

export interface StudentBoard {
  /** Makes each call on a new board. A right method answers for each of `standIns`. */
  run(
    method: BoardMethod,
    calls: readonly Call[],
    standIns: readonly BoardMethod[],
  ): Promise<Batch>;
}
