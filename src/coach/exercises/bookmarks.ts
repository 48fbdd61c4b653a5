// Where a player is in each course, drill and Retry, so that a reload or another device goes on from there.
import * as v from 'valibot';
import { byValue, later, type Collection } from '../../core/collection.js';
import { plainDocument } from '../../core/document.js';
import { wholeNumber } from '../../core/schema.js';

const indices = v.array(wholeNumber(0));

const STEPS_SHAPE = v.object({ done: indices });
export type StepsDone = v.InferOutput<typeof STEPS_SHAPE>;

export function joinSteps(a: StepsDone, b: StepsDone): StepsDone {
  return { done: [...new Set([...a.done, ...b.done])].sort((one, other) => one - other) };
}

/** The finished steps, counted from 0. A row's id is such as `mancala-course` or `2048-lesson`. */
export const STEPS_DONE: Collection<StepsDone> = {
  name: 'courses',
  scope: 'person',
  document: plainDocument('course progress', STEPS_SHAPE),
  merge: byValue(joinSteps),
};

/** The first unfinished step after the furthest finished one, or else any. Undefined once all are done. */
export function stepToDo(done: readonly number[], length: number): number | undefined {
  const left = Array.from({ length }, (_, step) => step).filter((step) => !done.includes(step));
  return left.find((step) => step > Math.max(...done)) ?? left[0];
}

const DRILL_SHAPE = v.object({ seed: v.string(), moves: v.string() });
export type DrillInPlay = v.InferOutput<typeof DRILL_SHAPE>;

/** A row's id is its drill's. It is deleted when the drill is won, or started again. */
export const DRILLS_IN_PLAY: Collection<DrillInPlay> = {
  name: 'drills',
  scope: 'person',
  document: plainDocument('drill', DRILL_SHAPE),
  merge: later,
};

const RETRY_SHAPE = v.object({
  /** A digest of the game's record. */
  game: v.string(),
  /** By the index of its move, each mistake for which a better move was found, and each that was given up. */
  found: indices,
  passed: indices,
});
export type RetryInPlay = v.InferOutput<typeof RETRY_SHAPE>;

/** Of the game whose mistakes were last tried again. */
export const RETRY_IN_PLAY: Collection<RetryInPlay> = {
  name: 'retry',
  scope: 'person',
  document: plainDocument('place in Retry', RETRY_SHAPE),
  merge: later,
};
