// The exact chance that a crowded board is stuck within a few moves, however it is played.
import { CHANCE_OF_FOUR } from '../../rules/spawn.js';
import { BLOCKED, TILT_ORDER } from '../packed-board.js';
import { tiltRanks, type Ranks } from '../rank-board.js';

export const LONGEST_DEAD_END = 4;
/** By the number of free cells: how far a quick look goes. Roomier boards hardly ever end so soon. */
const QUICK_REACH = [0, 4, 3, 3];

function freeCells(ranks: Ranks): number {
  let free = 0;
  for (let cell = 0; cell < ranks.length; cell++) if (ranks[cell] === 0) free++;
  return free;
}

/** The chance that a board just tilted is stuck within `moves` more moves. With 0, on the next tile. */
export function chanceOfEnd(tilted: Ranks, moves = 0): number {
  const boards = Array.from({ length: moves + 1 }, () => TILT_ORDER.map(() => tilted.slice()));

  function afterSpawn(ranks: Ranks, left: number): number {
    const options = boards[left]!;
    let legal = 0;
    for (let way = 0; way < options.length; way++) {
      if (tiltRanks(ranks, way, options[legal]!) === BLOCKED) continue;
      if (freeCells(options[legal++]!) > left) return 0;
    }
    let least = 1;
    for (let at = 0; at < legal && least > 0; at++)
      least = Math.min(least, afterTilt(options[at]!, left - 1, least));
    return least;
  }

  /** It stops once the chance reaches `enough`, since another tilt is then at least as safe. */
  function afterTilt(ranks: Ranks, left: number, enough: number): number {
    const free = freeCells(ranks);
    let chance = 0;
    for (let cell = 0; cell < ranks.length && chance < enough; cell++) {
      if (ranks[cell] !== 0) continue;
      chance += ((1 - CHANCE_OF_FOUR) * afterSpawn(ranks.fill(1, cell, cell + 1), left)) / free;
      chance += (CHANCE_OF_FOUR * afterSpawn(ranks.fill(2, cell, cell + 1), left)) / free;
      ranks[cell] = 0;
    }
    return chance;
  }

  return freeCells(tilted) > moves + 1 ? 0 : afterTilt(tilted.slice(), moves, 1);
}

/** A risk that no play can go below. A thorough look takes milliseconds, and a quick one far less. */
export function leastRisk(tilted: Ranks, isThorough: boolean): number {
  const moves = isThorough ? LONGEST_DEAD_END : QUICK_REACH[freeCells(tilted)];
  return moves === undefined ? 0 : chanceOfEnd(tilted, moves);
}
