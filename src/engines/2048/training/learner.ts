// One thread's self-play: greedy games, learned by temporal coherence from λ-returns.
import type { Dice } from '../../../core/random.js';
import { CHANCE_OF_FOUR } from '../../../games/2048/spawn.js';
import { beyondHorizon, STAGE_DISCOUNT } from '../network/horizon.js';
import {
  createKernel,
  FEATURES,
  MAX_RECORDED_ERROR,
  scratchAddress,
  SELECTION_BYTES,
} from '../network/kernel.js';
import {
  BLOCKED,
  countCells,
  emptyCells,
  prepareTilts,
  TILT_FIELDS,
  tiltFourWays,
} from '../packed-board.js';

/** Training weights are fixed-point numbers, with this many units to a point. */
export const UNITS_PER_POINT = 256;

/** How much of a target is the return that followed, the rest being the next estimate. */
const LAMBDA = 0.5;

/** Errors enter the 16-bit coherence sums in steps of 256 points. */
const ERROR_STEP = 256 * UNITS_PER_POINT;

/** Moves are learned in short runs, while their weights are still in the cache. */
const MOVES_PER_LESSON = 32;

// An episode starts from 32 to 16,384 moves before the end of the last, evenly on a log scale. That
// spends the time on the crowded boards where games are lost.
const SHORTEST_REWIND = 32;
const REWIND_DOUBLINGS = 9;

/** Sixteen tiles of 8192 at most, and every move adds at least 2. */
const MAX_GAME_MOVES = (16 * 8192) / 2;

const RANDOM_BITS = 15;
const RANDOM_RANGE = 1 << RANDOM_BITS;
const FOUR_BELOW = Math.round(CHANCE_OF_FOUR * RANDOM_RANGE);

/** What a spell of training did. Only episodes that began on an empty board count as games. */
export interface Tally {
  moves: number;
  games: number;
  /** The games' total score. */
  score: number;
  /** Games that made 16384, where an episode stops. */
  wins: number;
}

/** Plays and learns at least `moves` moves, at a learning rate from 0 to 1. */
export type Learner = (moves: number, rate: number) => Tally;

/** A learner on the tables in `memory`. Threads share them without locks: a lost update is harmless. */
export function createLearner(memory: WebAssembly.Memory, thread: number, dice: Dice): Learner {
  prepareTilts();
  const { select, sum, adjust } = createKernel('training', memory);
  const scratch = scratchAddress('training', thread);
  const tilts = new Int32Array(4 * TILT_FIELDS);
  const sums = new Int32Array(4);
  /** The chosen tilt of every move of the game so far. */
  const path = new Int32Array(MAX_GAME_MOVES * TILT_FIELDS);
  const xorshift = Int32Array.of(1 + dice.int(2 ** 30));
  let length = 0;

  // The dice allocate on every roll, which is too slow to do for every move.
  function randomBits(): number {
    let state = xorshift[0]!;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    xorshift[0] = state;
    return state >>> (32 - RANDOM_BITS);
  }

  function spawnAndTilt(top: number, bottom: number): void {
    const rank = randomBits() < FOUR_BELOW ? 2 : 1;
    const inTop = countCells(emptyCells(top));
    const place = (randomBits() * (inTop + countCells(emptyCells(bottom)))) >> RANDOM_BITS;
    let cells = emptyCells(place < inTop ? top : bottom);
    for (let skip = place < inTop ? place : place - inTop; skip > 0; skip--) cells &= cells - 1;
    const tile = Math.imul(cells & -cells, rank);
    tiltFourWays(
      place < inTop ? top | tile : top,
      place < inTop ? bottom : bottom | tile,
      tilts,
      0,
    );
  }

  function selectTilt(from: Int32Array, at: number, selection: number): void {
    const top = from[at]!;
    const bottom = from[at + 1]!;
    select((top - beyondHorizon(top)) | 0, (bottom - beyondHorizon(bottom)) | 0, selection);
  }

  /** A tilt's points plus what follows it, given the sum of its weights. */
  function worth(from: Int32Array, at: number, weights: number): number {
    return from[at + 2]! * UNITS_PER_POINT + (isWin(from, at) ? STAGE_DISCOUNT * weights : weights);
  }

  /** Adds the best of `tilts` to the path; false when none moves. */
  function chooseTilt(): boolean {
    for (let way = 0; way < 4; way++) {
      const at = way * TILT_FIELDS;
      if (tilts[at + 2] !== BLOCKED) selectTilt(tilts, at, scratch + way * SELECTION_BYTES);
    }
    // With no branch between the sums, their cache misses overlap. A blocked tilt's is ignored.
    for (let way = 0; way < 4; way++) sums[way] = sum(scratch + way * SELECTION_BYTES);
    let best = -1;
    let bestWorth = -Infinity;
    for (let way = 0; way < 4; way++) {
      const at = way * TILT_FIELDS;
      if (tilts[at + 2] === BLOCKED) continue;
      const value = worth(tilts, at, sums[way]!);
      if (value > bestWorth) {
        bestWorth = value;
        best = at;
      }
    }
    if (best < 0) return false;
    const end = length++ * TILT_FIELDS;
    for (let field = 0; field < TILT_FIELDS; field++) path[end + field] = tilts[best + field]!;
    return true;
  }

  /** Learns the moves from `first` on, last to first. In a live game the last only sets the target. */
  function learn(first: number, isLost: boolean, rate: number): void {
    let at = (length - 1) * TILT_FIELDS;
    let target = 0;
    if (!isLost) {
      selectTilt(path, at, scratch);
      target = worth(path, at, sum(scratch));
      at -= TILT_FIELDS;
    }
    for (; at >= first * TILT_FIELDS; at -= TILT_FIELDS) {
      select(path[at]!, path[at + 1]!, scratch);
      const error = target - sum(scratch);
      // Rounding at random keeps the many small errors from vanishing out of the sums.
      const steps = Math.floor(error / ERROR_STEP + randomBits() / RANDOM_RANGE);
      const recorded = Math.max(-MAX_RECORDED_ERROR, Math.min(MAX_RECORDED_ERROR, steps));
      adjust(scratch, ((rate * error) / FEATURES) | 0, recorded | 0);
      target = path[at + 2]! * UNITS_PER_POINT + LAMBDA * target + (1 - LAMBDA) * sum(scratch);
    }
  }

  /** Plays on from the end of the path until the game is lost, or won by making 16384. */
  function playEpisode(rate: number): boolean {
    let unlearned = Math.max(0, length - 1);
    for (;;) {
      const last = (length - 1) * TILT_FIELDS;
      if (length === 0) spawnAndTilt(1 << (4 * dice.int(8)), 0);
      else spawnAndTilt(path[last]!, path[last + 1]!);
      const isLost = !chooseTilt();
      const hasEnded = isLost || isWin(path, last + TILT_FIELDS);
      if (hasEnded || length - unlearned > MOVES_PER_LESSON) {
        learn(unlearned, isLost, rate);
        unlearned = length - 1;
      }
      if (hasEnded) return !isLost;
    }
  }

  return (moves, rate) => {
    const tally = { moves: 0, games: 0, score: 0, wins: 0 };
    while (tally.moves < moves) {
      const rewind = Math.floor(SHORTEST_REWIND * 2 ** (REWIND_DOUBLINGS * dice.double()));
      const start = Math.max(0, length - rewind);
      length = start;
      const hasWon = playEpisode(rate);
      tally.moves += length - start;
      if (start > 0) continue;
      tally.games++;
      if (hasWon) tally.wins++;
      for (let move = 0; move < length; move++) tally.score += path[move * TILT_FIELDS + 2]!;
    }
    return tally;
  };
}

function isWin(tilts: Int32Array, at: number): boolean {
  return (beyondHorizon(tilts[at]!) | beyondHorizon(tilts[at + 1]!)) !== 0;
}
