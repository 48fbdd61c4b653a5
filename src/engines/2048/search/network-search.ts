// Expectimax over the packed 4×4 board, with the network at the leaves.
import { CHANCE_OF_FOUR } from '../../../games/2048/spawn.js';
import { beyondHorizon, STAGE_DISCOUNT } from '../network/horizon.js';
import { createKernel, scratchAddress } from '../network/kernel.js';
import type { Network } from '../network/weights-file.js';
import {
  BLOCKED,
  emptyCells,
  packHalf,
  prepareTilts,
  TILT_FIELDS,
  tiltFourWays,
} from '../packed-board.js';
import { ILLEGAL, LEAST_LIVING_VALUE, MAX_DEPTH, NEVER_STOP, type Search } from './search.js';

const CACHE_BITS = 18;
const KEY_FIELDS = 3;
const LEAF_BITS = 11;
const LEAF_FIELDS = 3;
const LEVEL_FIELDS = 4 * TILT_FIELDS;

function hashOf(top: number, bottom: number): number {
  return Math.imul(Math.imul(top, 0x2c1b3c6d) ^ bottom ^ (top >>> 15), 0x9e3779b1);
}

/** A search for boards with no tile above 8192. Threads that share a network need their own numbers. */
export function createNetworkSearch({ memory, step }: Network, thread: number): Search {
  prepareTilts();
  const { select, sum } = createKernel('play', memory);
  const scratch = scratchAddress('play', thread);
  /** The four tilts being tried, for each depth. */
  const tilts = new Int32Array((MAX_DEPTH + 1) * LEVEL_FIELDS);
  const values = new Float64Array(4);
  // A cached value follows from its key alone, so earlier searches never change an answer.
  const cacheKeys = new Int32Array(KEY_FIELDS << CACHE_BITS);
  const cacheValues = new Float64Array(1 << CACHE_BITS);
  const leaves = new Int32Array(LEAF_FIELDS << LEAF_BITS);
  let shouldStop = NEVER_STOP;

  /** Spawns along one line often tilt to the same board, so the latest sums are kept. */
  function leafSum(top: number, bottom: number): number {
    const at = LEAF_FIELDS * (hashOf(top, bottom) >>> (32 - LEAF_BITS));
    if (((leaves[at]! ^ top) | (leaves[at + 1]! ^ bottom)) !== 0) {
      select(top, bottom, scratch);
      leaves[at] = top;
      leaves[at + 1] = bottom;
      leaves[at + 2] = sum(scratch);
    }
    return leaves[at + 2]!;
  }

  /** The points of the tilt at `at`, and those expected after it, with `depth` more moves searched. */
  function tiltValue(at: number, depth: number): number {
    const madeInTop = beyondHorizon(tilts[at]!);
    const madeInBottom = beyondHorizon(tilts[at + 1]!);
    const top = (tilts[at]! - madeInTop) | 0;
    const bottom = (tilts[at + 1]! - madeInBottom) | 0;
    const future = depth === 0 ? step * leafSum(top, bottom) : meanOverSpawns(top, bottom, depth);
    return tilts[at + 2]! + ((madeInTop | madeInBottom) === 0 ? future : STAGE_DISCOUNT * future);
  }

  function bestTiltValue(top: number, bottom: number, depth: number): number {
    const first = depth * LEVEL_FIELDS;
    tiltFourWays(top, bottom, tilts, first);
    let best = 0;
    for (let at = first; at < first + LEVEL_FIELDS; at += TILT_FIELDS) {
      if (tilts[at + 2] !== BLOCKED)
        best = Math.max(best, LEAST_LIVING_VALUE, tiltValue(at, depth - 1));
    }
    return best;
  }

  function meanOverSpawns(top: number, bottom: number, depth: number): number {
    const slot = (hashOf(top, bottom) >>> (32 - CACHE_BITS)) ^ depth;
    const key = KEY_FIELDS * slot;
    if (cacheKeys[key] === top && cacheKeys[key + 1] === bottom && cacheKeys[key + 2] === depth) {
      return cacheValues[slot]!;
    }
    if (depth > 1 && shouldStop()) return 0;
    let twos = 0;
    let fours = 0;
    let count = 0;
    // One mask marks both halves: the top's empty cells on bit 0 of each cell, the bottom's on bit 1.
    for (let cells = emptyCells(top) | (emptyCells(bottom) << 1); cells !== 0; cells &= cells - 1) {
      const cell = cells & -cells;
      const inTop = cell & 0x11111111;
      const inBottom = (cell >>> 1) & 0x11111111;
      twos += bestTiltValue(top | inTop, bottom | inBottom, depth);
      fours += bestTiltValue(top | (inTop << 1), bottom | (inBottom << 1), depth);
      count++;
    }
    const mean = ((1 - CHANCE_OF_FOUR) * twos + CHANCE_OF_FOUR * fours) / count;
    if (depth > 1 && shouldStop()) return 0;
    cacheKeys[key] = top;
    cacheKeys[key + 1] = bottom;
    cacheKeys[key + 2] = depth;
    cacheValues[slot] = mean;
    return mean;
  }

  return (ranks, depth, stopCheck) => {
    shouldStop = stopCheck;
    const first = depth * LEVEL_FIELDS;
    tiltFourWays(packHalf(ranks, 0), packHalf(ranks, 8), tilts, first);
    for (let way = 0; way < 4; way++) {
      const at = first + way * TILT_FIELDS;
      values[way] = tilts[at + 2] === BLOCKED ? ILLEGAL : tiltValue(at, depth - 1);
    }
    return values;
  };
}
