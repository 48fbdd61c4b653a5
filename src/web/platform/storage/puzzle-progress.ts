// Which puzzles the player has solved, and which kind they last chose.
import * as v from 'valibot';
import { mergeOutcomes, OUTCOMES } from '../../../coach/puzzles/progress.js';
import { DIFFICULTIES, THEMES } from '../../../coach/puzzles/puzzle.js';
import { storedValue } from './stored-value.js';

/** Checks stored progress. A choice that no longer exists costs none of the outcomes. */
export const PUZZLE_PROGRESS_SCHEMA = v.object({
  format: v.literal(1),
  theme: v.fallback(v.picklist(['any', ...THEMES]), 'any'),
  difficulty: v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy'),
  outcomes: v.record(v.string(), v.picklist(OUTCOMES)),
});

type PuzzleProgress = v.InferOutput<typeof PUZZLE_PROGRESS_SCHEMA>;

/** The progress so far. */
export const puzzleProgress = storedValue<PuzzleProgress>(
  'puzzles',
  PUZZLE_PROGRESS_SCHEMA,
  v.parse(PUZZLE_PROGRESS_SCHEMA, { format: 1, outcomes: {} }),
);

/** Adds the progress in a backup to what is here; no puzzle's outcome gets worse. */
export function restorePuzzleProgress(restored: PuzzleProgress): void {
  puzzleProgress.update(({ outcomes }) => ({
    outcomes: mergeOutcomes(outcomes, restored.outcomes),
  }));
}
