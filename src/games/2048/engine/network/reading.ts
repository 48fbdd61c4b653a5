// How a network reads a board: the symbol that it sees for each rank, and a mark on the whole board.
import { get, i32, i32x4, i8x16, set, v128, type Code } from '../../../../core/wasm.js';

/** What a network's weights sum to. */
export type Prediction = 'points' | 'risk';

/** Code over a vector of a board's sixteen ranks, one row a lane. */
interface Reading {
  /** A vector with the symbol of each rank. */
  symbols(ranks: Code): Code;
  /** An integer that is 0 unless the board is marked. It may use the integer local `spare`. */
  mark(ranks: Code, spare: number): Code;
}

const RANK_OF_1024 = 10;
const RANK_OF_16384 = 14;
const CORNERS = 0b1001_0000_0000_1001;

const inEveryCell = (rank: number): Code => v128.constant(rank * 0x01010101);
const lacks = (ranks: Code, rank: number): Code =>
  i8x16.hasNoZero(v128.xor(ranks, inEveryCell(rank)));

/** Ranks up to 11 stand for themselves; `bigTiles` has the symbols of ranks 12 to 15, a byte each. */
const symbolsWith = (bigTiles: Code): Code =>
  i32x4.withLane(v128.constant(0x03020100, 0x07060504, 0x0b0a0908, 0), 3, bigTiles);

/** Each cell's neighbour `rows` below it, or 0. */
function shiftRows(ranks: Code, rows: number): Code {
  const sources = Array.from({ length: 16 }, (_, cell) => (cell + 4 * rows) & 31);
  return v128.shuffle(ranks, v128.constant(0), sources);
}

export const READINGS: Record<Prediction, Reading> = {
  // It plans only as far as the next 16384: that tile reads as 8192, and marks the board.
  points: {
    symbols: () => symbolsWith(i32.constant(0x0d0d0d0c)),
    mark: (ranks) => i8x16.bitmask(i8x16.equal(ranks, inEveryCell(RANK_OF_16384))),
  },
  risk: {
    // Tiles from 4096 up are seen by order: the largest as 15, the next as 14, and so on. Every
    // stage of a game then shares the same weights.
    symbols: (ranks) =>
      symbolsWith(
        [0x01, 0x0101, 0x010101]
          .map((below, i) => i32.multiply(lacks(ranks, 13 + i), i32.constant(below)))
          .reduce((sum, raise) => i32.add(sum, raise), i32.constant(0x0f0e0d0c)),
      ),
    // A peak is a tile from 2048 up that is larger than all its neighbours. The mark is for
    // disorder: a peak outside the corners, or more than one.
    mark(ranks, peaks) {
      const highestNeighbour = [
        i32x4.shiftLeft(ranks, 8),
        i32x4.shiftRight(ranks, 8),
        shiftRows(ranks, 1),
        shiftRows(ranks, -1),
      ].reduce((highest, next) => i8x16.max(highest, next), inEveryCell(RANK_OF_1024));
      const allButFirst = i32.add(get(peaks), i32.constant(-1));
      return [
        ...set(peaks, i8x16.bitmask(i8x16.greater(ranks, highestNeighbour))),
        ...i32.and(get(peaks), i32.or(allButFirst, i32.constant(~CORNERS))),
      ];
    },
  },
};
