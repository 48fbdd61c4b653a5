// What the player has done in the exercises, in this browser.
import {
  afterOutcome,
  EXERCISE_PROGRESS,
  NO_PROGRESS,
  type Outcome,
} from '../../../coach/exercises/progress.js';
import { device } from './device.js';

export const exerciseProgress = device.value(EXERCISE_PROGRESS, NO_PROGRESS);

export function recordOutcome(id: string, outcome: Outcome): void {
  exerciseProgress.update(({ outcomes }) => ({
    outcomes: { ...outcomes, [id]: afterOutcome(outcomes[id], outcome) },
  }));
}
