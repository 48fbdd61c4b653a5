// Which puzzles the player has solved, and which kind they last chose.
import {
  NO_PUZZLE_PROGRESS,
  PUZZLE_PROGRESS,
  type withSetback,
} from '../../../coach/puzzles/progress.js';
import { device } from './device.js';

export const puzzleProgress = device.value(PUZZLE_PROGRESS, NO_PUZZLE_PROGRESS);

export function recordOutcome(id: string, outcomesAfter: typeof withSetback): void {
  puzzleProgress.update(({ outcomes }) => ({ outcomes: outcomesAfter(outcomes, id) }));
}
