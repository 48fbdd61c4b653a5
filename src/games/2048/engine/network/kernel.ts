// The network's inner loops, generated as WebAssembly: select a board's weights, sum them, adjust them.
//
//   Four tuples, each read in all 8 symmetries of the board, select 32 weights:
//
//   x x x x     . . . .     x x x .     . . . .
//   x x . .     x x x x     x x x .     x x x .
//   . . . .     x x . .     . . . .     x x x .
//   . . . .     . . . .     . . . .     . . . .
//
//   A weight's index:   | table (2 bits) | high 2 bits of 6 cells | low 2 bits of 6 cells |
//
//   Splitting the cells packs boards that differ only in small tiles into the same cache lines and
//   pages. The loops wait on memory, so this matters more than the arithmetic it costs.
import { READINGS, type Prediction } from './reading.js';
import {
  assemble,
  f32x4,
  get,
  i16x8,
  i32,
  i32x4,
  i8x16,
  set,
  v128,
} from '../../../../core/wasm.js';
import type { Code, WasmFunction } from '../../../../core/wasm.js';

/** Weights that one board selects. */
export const FEATURES = 32;

/** Bytes that `select` writes for one board. */
export const SELECTION_BYTES = 4 * FEATURES;

const TABLE_BITS = 24;

/** Entries in the four tables together. They start at address 0. */
export const WEIGHT_COUNT = 4 << TABLE_BITS;

/**
 * Bytes in an entry. For play it is a 16-bit weight. For training it is a 32-bit weight, then two
 * 16-bit sums of its recent errors: signed, and absolute.
 */
const ENTRY_BYTES = { play: 2, training: 8 } as const;
export type Purpose = keyof typeof ENTRY_BYTES;

/** Past this, both error sums are halved: they never overflow, and old errors fade. */
const ERROR_SUM_LIMIT = 0x6fff;

/** The largest error that one `adjust` may add to the sums. */
export const MAX_RECORDED_ERROR = 0x7fff - ERROR_SUM_LIMIT;

/** In place of the error sums, it marks an entry whose weight stays 0. */
export const DROPPED = -1;

/** The compiled functions. A `selection` is the address of `SELECTION_BYTES` of scratch memory. */
export interface Kernel {
  /** Notes the addresses of a packed board's weights. Returns the board's mark, or 0. */
  readonly select: (top: number, bottom: number, selection: number) => number;
  readonly sum: (selection: number) => number;
  /** Training only: moves each weight by `change` times its coherence, and records `error`. */
  readonly adjust: (selection: number, change: number, error: number) => void;
}

const { and, or, xor, constant, shuffle } = v128;
const { shiftLeft, shiftRight } = i32x4;

/** Exchanges the bits under `mask` with those `distance` above them, in a local. */
function swapBits(local: number, spare: number, mask: Code, distance: number): Code {
  return [
    ...set(spare, and(xor(get(local), shiftRight(get(local), distance)), mask)),
    ...set(local, xor(get(local), xor(get(spare), shiftLeft(get(spare), distance)))),
  ];
}

/** Picks four 32-bit lanes from two vectors, numbered 0 to 3 and 4 to 7. */
function pickLanes(a: Code, b: Code, lanes: readonly number[]): Code {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
  return shuffle(a, b, bytes);
}

function selectFunction(purpose: Purpose, prediction: Prediction): WasmFunction {
  const [top, bottom, selection, boards, mirrored, rows, index, spare] = [0, 1, 2, 3, 4, 5, 6, 7];
  const [low, high, ranks] = [8, 9, 10];
  const reading = READINGS[prediction];
  const interleaved = Array.from({ length: 16 }, (_, cell) => (cell >> 1) + 16 * (cell & 1));
  const nibbles = constant(0x0f0f0f0f);
  // `boards` holds the board, then its transpose; `mirrored` has the cells of each byte exchanged.
  const body = [
    set(
      boards,
      shuffle(
        i32x4.splat(get(top)),
        i32x4.splat(get(bottom)),
        [0, 1, 2, 3, 16, 17, 18, 19, 0, 16, 2, 18, 1, 17, 3, 19],
      ),
    ),
    swapBits(boards, spare, constant(0, 0, 0xf0f0, 0xf0f0), 12),
    set(low, and(get(boards), nibbles)),
    set(high, and(shiftRight(get(boards), 4), nibbles)),
    set(ranks, shuffle(get(low), get(high), interleaved)),
    set(spare, reading.symbols(get(ranks))),
    set(low, i8x16.lookUp(get(spare), get(low))),
    set(high, i8x16.lookUp(get(spare), get(high))),
    set(boards, or(shiftLeft(get(high), 4), get(low))),
    set(mirrored, or(shiftLeft(get(low), 4), get(high))),
  ];
  // Two rows of four views, one view a lane. Reading the rows bottom up gives the other four views.
  const rowPairs = [
    [0, 1],
    [3, 2],
    [1, 2],
    [2, 1],
  ];
  rowPairs.forEach((pair, pairNumber) => {
    const bytes = [0, 8].flatMap((board) => [
      ...pair.flatMap((row) => [board + 2 * row, board + 2 * row + 1]),
      ...pair.flatMap((row) => [16 + board + 2 * row + 1, 16 + board + 2 * row]),
    ]);
    body.push(set(rows, shuffle(get(boards), get(mirrored), bytes)));
    const fourAndTwo = and(get(rows), constant(0xffffff));
    const threeAndThree = or(
      and(get(rows), constant(0xfff)),
      and(shiftRight(get(rows), 4), constant(0xfff000)),
    );
    [fourAndTwo, threeAndThree].forEach((cells, shape) => {
      const table = 2 * shape + (pairNumber >> 1);
      const entry = or(get(index), constant(table << TABLE_BITS));
      const address = shiftLeft(entry, Math.log2(ENTRY_BYTES[purpose]));
      body.push(
        set(index, cells),
        swapBits(index, spare, constant(0xccc), 10),
        v128.store(16 * (2 * pairNumber + shape), get(selection), address),
      );
    });
  });
  body.push(reading.mark(get(ranks), top));
  return { name: 'select', parameters: 3, vectors: 8, returnsInteger: true, body };
}

function sumFunction(purpose: Purpose): WasmFunction {
  const load = purpose === 'play' ? i32.loadSigned16 : i32.load;
  const weights = Array.from({ length: FEATURES }, (_, i) => load(0, i32.load(4 * i, get(0))));
  const body = [weights.reduce((sum, weight) => i32.add(sum, weight))];
  return { name: 'sum', parameters: 1, vectors: 0, returnsInteger: true, body };
}

function adjustFunction(): WasmFunction {
  const [selection, change, error] = [0, 1, 2];
  const [changes, errors, first, second, weights, sums, dropped] = [3, 4, 5, 6, 7, 8, 9];
  const spreadError = i32x4.splat(get(error));
  const body = [
    set(changes, f32x4.fromIntegers(i32x4.splat(get(change)))),
    set(errors, or(and(spreadError, constant(0xffff)), shiftLeft(i32x4.abs(spreadError), 16))),
  ];
  // Adding 1 to both sums gives a weight that was never seen the full rate.
  const plusOne = (sum: Code): Code => f32x4.fromIntegers(i32x4.add(sum, constant(1)));
  const signedSum = i32x4.shiftRightSigned(shiftLeft(get(sums), 16), 16);
  const absoluteSum = shiftRight(get(sums), 16);
  const coherence = f32x4.divide(plusOne(i32x4.abs(signedSum)), plusOne(absoluteSum));
  const step = i32x4.fromFloats(f32x4.multiply(coherence, get(changes)));
  const full = i32x4.greater(absoluteSum, constant(ERROR_SUM_LIMIT));
  for (let feature = 0; feature < FEATURES; feature += 4) {
    const entry = (lane: number): Code => i32.load(4 * (feature + lane), get(selection));
    body.push(
      set(first, v128.loadHalves(entry(0), entry(1))),
      set(second, v128.loadHalves(entry(2), entry(3))),
      set(sums, pickLanes(get(first), get(second), [1, 3, 5, 7])),
      set(dropped, i32x4.equal(get(sums), constant(DROPPED))),
      set(weights, pickLanes(get(first), get(second), [0, 2, 4, 6])),
      set(weights, i32x4.add(get(weights), v128.andNot(step, get(dropped)))),
      set(sums, v128.select(i16x8.shiftRightSigned(get(sums), 1), get(sums), full)),
      set(sums, or(i16x8.add(get(sums), get(errors)), get(dropped))),
      set(first, pickLanes(get(weights), get(sums), [0, 4, 1, 5])),
      set(second, pickLanes(get(weights), get(sums), [2, 6, 3, 7])),
      ...[first, first, second, second].map((pair, lane) =>
        v128.storeHalf(entry(lane), get(pair), lane & 1),
      ),
    );
  }
  return { name: 'adjust', parameters: 3, vectors: 7, returnsInteger: false, body };
}

const PAGE_BYTES = 1 << 16;

/** Scratch memory of one thread. Threads that share the tables each have their own, after them. */
const SCRATCH_BYTES = 4096;

export const MAX_THREADS = 256;

const pagesFor = (purpose: Purpose): number => scratchAddress(purpose, MAX_THREADS) / PAGE_BYTES;

/** Zeroed tables and scratch. The system only backs the pages that get written. */
export function createMemory(purpose: Purpose, shared: boolean): WebAssembly.Memory {
  const pages = pagesFor(purpose);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/** Where a thread's scratch memory starts. */
export function scratchAddress(purpose: Purpose, thread: number): number {
  return WEIGHT_COUNT * ENTRY_BYTES[purpose] + thread * SCRATCH_BYTES;
}

/** A network's weights, in a memory from `createMemory`. */
export interface WeightMemory {
  readonly memory: WebAssembly.Memory;
  readonly prediction: Prediction;
}

export function createKernel(purpose: Purpose, { memory, prediction }: WeightMemory): Kernel {
  const functions = [selectFunction(purpose, prediction), sumFunction(purpose)];
  if (purpose === 'training') functions.push(adjustFunction());
  const bytes = assemble(functions, {
    pages: pagesFor(purpose),
    shared: !(memory.buffer instanceof ArrayBuffer),
  });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } });
  return exports as unknown as Kernel;
}
