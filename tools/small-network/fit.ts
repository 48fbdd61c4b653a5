// Learns from the exact values: which boards perfect play visits, and weights for all the others.
import { logistic } from '../../src/games/2048/engine/network/logistic.js';
import type { Sparse } from '../../src/games/2048/engine/network/sparse.js';
import { spawnOn } from '../../src/games/2048/engine/outlook/play-outs.js';
import { BLOCKED } from '../../src/games/2048/engine/packed-board.js';
import { rankBoardSum, tiltRanks, type Ranks } from '../../src/games/2048/engine/rank-board.js';
import {
  keyOfBoard,
  MAX_SMALL_RANK,
  SMALL_SUM_LIMIT,
} from '../../src/games/2048/engine/small/board-key.js';
import {
  EXACT_STEP,
  SMALL_FEATURES,
  SMALL_WEIGHT_COUNT,
  WEIGHT_STEP,
  weightIndex,
} from '../../src/games/2048/engine/small/network.js';
import { between, scatteredBoard } from '../calibrate/positions.js';
import type { Solution } from './exact.js';

/** The exact values, and a source of chance. */
export interface Teacher extends Solution {
  readonly random: () => number;
}

/** One game in a hundred makes 1024, which is too few for the table, so some start here. */
const AFTER_1024 = Uint16Array.of(10, 0, 0, 0, 0, 0, 0, 0, 0);
const CHANCE_OF_LATE_START = 0.1;

/** Any board that the network may be shown. */
export function scatteredStart(random: () => number): Ranks {
  for (;;) {
    const ranks = scatteredBoard(3, between(6, MAX_SMALL_RANK, random), random);
    if (rankBoardSum(ranks) < SMALL_SUM_LIMIT) return ranks;
  }
}

interface Policy {
  /** What a board just tilted is worth. The tilt with the most worth and points is played. */
  readonly worthOf: (tilted: Ranks) => number;
  readonly onChosen?: (tilted: Ranks) => void;
  /** The chance of a random tilt instead. */
  readonly chanceToSlip?: number;
}

/** Plays up to `moves` moves on `ranks`, after two spawns. */
function play(ranks: Ranks, policy: Policy, random: () => number, moves = Infinity): void {
  const tilted = [0, 1, 2, 3].map(() => new Uint16Array(9));
  spawnOn(ranks, random);
  for (let move = 0; move < moves; move++) {
    spawnOn(ranks, random);
    const slips = random() < (policy.chanceToSlip ?? 0);
    let chosen = -1;
    let most = -1;
    for (let way = 0; way < 4; way++) {
      const points = tiltRanks(ranks, way, tilted[way]!);
      if (points === BLOCKED) continue;
      const worth = points + policy.worthOf(tilted[way]!);
      const preference = slips ? random() : worth;
      if (preference > most) [chosen, most] = [way, preference];
    }
    if (chosen < 0) return;
    policy.onChosen?.(tilted[chosen]!);
    ranks.set(tilted[chosen]!);
  }
}

/** The exact values of the boards that come up in `games` games of all but perfect play. */
export function tabulate({ valueOf, random }: Teacher, games: number): Sparse {
  const steps = new Map<number, number>();
  const policy: Policy = {
    // Many tilts are all but equal. A point for keeping to known boards keeps the table small.
    worthOf: (tilted) => valueOf(tilted) + Number(steps.has(keyOfBoard(tilted))),
    onChosen: (tilted) => steps.set(keyOfBoard(tilted), Math.round(valueOf(tilted) / EXACT_STEP)),
  };
  for (let game = 0; game < games; game++) {
    const start = random() < CHANCE_OF_LATE_START ? AFTER_1024.slice() : new Uint16Array(9);
    play(start, policy, random);
  }
  const indices = Int32Array.from(steps.keys())
    .filter((key) => steps.get(key) !== 0)
    .sort();
  return { indices, values: Int16Array.from(indices, (key) => steps.get(key)!) };
}

/** After each game from an empty board come this many short ones from scattered boards. */
const SCATTERED_GAMES = 15;
const SCATTERED_GAME_MOVES = 60;

/** A game's chance of a slip is a random number to this power: most are careful, and a few random. */
const SLIP_POWER = 10;

const LEARNING_RATE = 0.1;

/**
 * Weights that estimate the exact values, by AdaGrad. The games are played by the estimates
 * themselves, so they seek out the boards that the network rates too highly, as a search would.
 */
export function fitWeights({ valueOf, ceilings, random }: Teacher, games: number): Int16Array {
  /** Each weight, and beside it, to share a cache line, the sum of its squared errors. */
  const entries = new Float32Array(2 * SMALL_WEIGHT_COUNT).map((_, at) => (at % 2) * 0.1);
  const selected = new Int32Array(SMALL_FEATURES);

  function estimateAndLearn(tilted: Ranks): number {
    for (let feature = 0; feature < SMALL_FEATURES; feature++)
      selected[feature] = 2 * weightIndex(tilted, feature);
    let sum = 0;
    for (let feature = 0; feature < SMALL_FEATURES; feature++) sum += entries[selected[feature]!]!;
    const share = logistic(sum);
    const ceiling = ceilings[rankBoardSum(tilted) / 2] || 1;
    const target = Math.min(1, valueOf(tilted) / ceiling);
    const error = (target - share) / Math.sqrt(share * (1 - share) + 0.001);
    for (let feature = 0; feature < SMALL_FEATURES; feature++) {
      const at = selected[feature]!;
      entries[at + 1]! += error * error;
      entries[at]! += (LEARNING_RATE * error) / Math.sqrt(entries[at + 1]!);
    }
    return ceiling * share;
  }

  function learnFrom(start: Ranks, moves?: number): void {
    play(start, { worthOf: estimateAndLearn, chanceToSlip: random() ** SLIP_POWER }, random, moves);
  }

  for (let game = 0; game < games; game++) {
    learnFrom(new Uint16Array(9));
    for (let more = 0; more < SCATTERED_GAMES; more++)
      learnFrom(scatteredStart(random), SCATTERED_GAME_MOVES);
  }
  return Int16Array.from({ length: SMALL_WEIGHT_COUNT }, (_, index) =>
    Math.round(entries[2 * index]! / WEIGHT_STEP),
  );
}
