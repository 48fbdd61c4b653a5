// The slips of a method that gives the right board, but leaves the random numbers out of step.
import type { Effect } from '../call.js';
import type { BoardMethod } from '../lab.js';
import type { Slip } from './slip.js';

/** The generator takes one step for the space, a whole number, and two for the value, a double. */
const STEPS_OF_A_NEW_TILE = 3;

export function drawSlip(method: BoardMethod, { randomSteps }: Effect): Slip | undefined {
  const right = method === 'addRandomTile' ? STEPS_OF_A_NEW_TILE : 0;
  if (randomSteps === undefined || randomSteps === right) return undefined;
  const [code, fault] =
    randomSteps < 0
      ? ['seeds-again', 'sets the seed of StdRandom']
      : randomSteps > right
        ? ['extra-draws', 'draws more random numbers than the course’s']
        : ['missing-draws', 'draws fewer random numbers than the course’s'];
  const course =
    right === 0
      ? 'Only addRandomTile uses StdRandom.'
      : 'The course draws one whole number for the space, and then one double for the value.';
  return {
    code,
    message: `The board is right, but this method ${fault}, so every later tile may differ. ${course}`,
  };
}
