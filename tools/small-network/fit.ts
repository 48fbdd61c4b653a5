// Learns from the exact values: which boards perfect play visits, and weights for all the others.
import { logistic } from '../../src/engines/2048/network/logistic.js';
import type { Sparse } from '../../src/engines/2048/network/sparse.js';
import { spawnOn } from '../../src/engines/2048/outlook/play-outs.js';
import { BLOCKED } from '../../src/engines/2048/packed-board.js';
import { tileSum, tiltRanks, type Ranks } from '../../src/engines/2048/rank-board.js';
import { keyOfBoard } from '../../src/engines/2048/small/board-key.js';
import {
  EXACT_STEP,
  SMALL_FEATURES,
  SMALL_WEIGHT_COUNT,
  WEIGHT_STEP,
  weightIndex,
} from '../../src/engines/2048/small/network.js';
import type { Solution } from './exact.js';

/** The exact values, and a source of chance. */
export interface Teacher extends Solution {
  readonly random: () => number;
}

/** One game in a hundred makes 1024, which is too few to learn from, so some start here. */
export const AFTER_1024 = Uint16Array.of(10, 0, 0, 0, 0, 0, 0, 0, 0);
const CHANCE_OF_LATE_START = 0.1;

/** Hears of every tilt in a game, with its exact value. */
type Visit = (tilted: Ranks, value: number, isChosen: boolean) => void;

/** Plays a game in which each tilt's value gets a bonus in points. */
function play({ valueOf, random }: Teacher, bonus: (tilted: Ranks) => number, visit: Visit): void {
  const ranks = random() < CHANCE_OF_LATE_START ? AFTER_1024.slice() : new Uint16Array(9);
  const tilted = [0, 1, 2, 3].map(() => new Uint16Array(9));
  const values = new Float64Array(4);
  spawnOn(ranks, random);
  for (;;) {
    spawnOn(ranks, random);
    let chosen = -1;
    let most = -1;
    for (let way = 0; way < 4; way++) {
      const points = tiltRanks(ranks, way, tilted[way]!);
      values[way] = points === BLOCKED ? BLOCKED : valueOf(tilted[way]!);
      const worth = points === BLOCKED ? BLOCKED : points + values[way]! + bonus(tilted[way]!);
      if (worth > most) [chosen, most] = [way, worth];
    }
    if (chosen < 0) return;
    for (let way = 0; way < 4; way++) {
      if (values[way] !== BLOCKED) visit(tilted[way]!, values[way]!, way === chosen);
    }
    ranks.set(tilted[chosen]!);
  }
}

/** The exact values of the boards that come up in `games` games of all but perfect play. */
export function tabulate(teacher: Teacher, games: number): Sparse {
  const steps = new Map<number, number>();
  // Many tilts are all but equal. Keeping to the same boards keeps the table small.
  const forKnownBoards = (tilted: Ranks): number => (steps.has(keyOfBoard(tilted)) ? 1 : 0);
  for (let game = 0; game < games; game++) {
    play(teacher, forKnownBoards, (tilted, value, isChosen) => {
      if (isChosen) steps.set(keyOfBoard(tilted), Math.round(value / EXACT_STEP));
    });
  }
  const indices = Int32Array.from(steps.keys())
    .filter((key) => steps.get(key) !== 0)
    .sort();
  return { indices, values: Int16Array.from(indices, (key) => steps.get(key)!) };
}

/** Games are blurred by 8 to 8,192 points, evenly on a log scale: from strong play to random. */
const LEAST_BLUR = 8;
const BLUR_DOUBLINGS = 10;

const LEARNING_RATE = 0.1;

/** Weights that estimate the exact values, by AdaGrad. */
export function fitWeights(teacher: Teacher, games: number): Int16Array {
  const weights = new Float32Array(SMALL_WEIGHT_COUNT);
  const squaredErrors = new Float32Array(SMALL_WEIGHT_COUNT).fill(0.1);
  const indices = new Int32Array(SMALL_FEATURES);

  function learn(tilted: Ranks, value: number): void {
    let sum = 0;
    for (let feature = 0; feature < SMALL_FEATURES; feature++) {
      indices[feature] = weightIndex(tilted, feature);
      sum += weights[indices[feature]!]!;
    }
    const share = logistic(sum);
    const target = value / Math.max(1, teacher.ceilings[tileSum(tilted) / 2]!);
    const error = (target - share) / Math.sqrt(share * (1 - share) + 0.001);
    for (let feature = 0; feature < SMALL_FEATURES; feature++) {
      const index = indices[feature]!;
      squaredErrors[index]! += error * error;
      weights[index]! += (LEARNING_RATE * error) / Math.sqrt(squaredErrors[index]!);
    }
  }

  for (let game = 0; game < games; game++) {
    const blur = LEAST_BLUR * 2 ** (BLUR_DOUBLINGS * teacher.random());
    play(teacher, () => blur * teacher.random(), learn);
  }
  return Int16Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP));
}
