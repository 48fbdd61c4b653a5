// Which puzzles the player has solved, and which kind they last chose.
import * as v from 'valibot';
import { mergeOutcomes, OUTCOMES, type withSetback } from '../../../coach/puzzles/progress.js';
import { DIFFICULTIES, THEMES } from '../../../coach/puzzles/puzzle.js';
import { plainDocument } from '../../../core/document.js';
import { storedValue } from './stored-value.js';

/** A choice that no longer exists costs none of the outcomes. */
const SHAPE = v.object({
  theme: v.fallback(v.picklist(['any', ...THEMES]), 'any'),
  difficulty: v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy'),
  difficulty2048: v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy'),
  outcomes: v.record(v.string(), v.picklist(OUTCOMES)),
});

export const PUZZLE_PROGRESS_DOCUMENT = plainDocument('puzzle progress', SHAPE);

export const NO_PUZZLE_PROGRESS = v.parse(SHAPE, { outcomes: {} });

export const puzzleProgress = storedValue('puzzles', PUZZLE_PROGRESS_DOCUMENT, NO_PUZZLE_PROGRESS);

export function recordOutcome(id: string, outcomesAfter: typeof withSetback): void {
  puzzleProgress.update(({ outcomes }) => ({ outcomes: outcomesAfter(outcomes, id) }));
}

/** Adds the progress in a backup to what is here; no puzzle's outcome gets worse. */
export function restorePuzzleProgress(restored: v.InferOutput<typeof SHAPE>): boolean {
  return puzzleProgress.store(({ outcomes }) => ({
    ...restored,
    outcomes: mergeOutcomes(outcomes, restored.outcomes),
  }));
}
