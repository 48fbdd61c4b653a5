// The network that values an Oware board: a row of weights for each hole's count, summed into one hidden layer.
import { fail, ok, type Result } from '../../../core/result.js';
import { seal, unseal, type FileKind } from '../../../core/sealed-file.js';
import {
  assemble,
  get,
  i16x8,
  i32,
  i32x4,
  i8x16,
  set,
  v128,
  type Code,
} from '../../../core/wasm.js';
import { HOLE_COUNT } from '../../sowing/board.js';

export const HIDDEN_UNITS = 128;
/** A hole with more seeds reads as the last of these. */
export const COUNTS = 32;
/** The output's weights follow the rows. */
export const OUTPUT_AT = HOLE_COUNT * COUNTS * HIDDEN_UNITS;
export const WEIGHT_COUNT = OUTPUT_AT + HIDDEN_UNITS;

/** A weight of 1, as stored. */
export const WEIGHT_SCALE = 512;
/** Within these limits, no hidden unit overflows 16 bits, nor the output 32. */
export const [MAX_ROW_WEIGHT, MAX_OUTPUT_WEIGHT] = [4, 1];
/** A value is the mover's log-odds of winning, times this. A draw counts as half a win. */
export const VALUE_SCALE = 256;
const OUTPUT_SHIFT = Math.log2(WEIGHT_SCALE ** 2 / VALUE_SCALE);
export const MAX_VALUE = 30 * VALUE_SCALE;

const WEIGHTS_FILE: FileKind = { magic: 'TSOW', format: 1, name: 'Oware weights file' };
const PAGES = Math.ceil((2 * WEIGHT_COUNT) / 2 ** 16);

export function chanceOf(value: number): number {
  return 1 / (1 + Math.exp(-value / VALUE_SCALE));
}

function evaluation(): Code[] {
  const [counts, total] = [4, 5];
  const rowBytes = 2 * HIDDEN_UNITS;
  const board = [1, 2, 3].reduce(
    (vector, word) => i32x4.withLane(vector, word, get(word)),
    i32x4.splat(get(0)),
  );
  const eightUnits = (column: number): Code => {
    const rows = Array.from({ length: HOLE_COUNT }, (_, hole) =>
      v128.load(
        hole * COUNTS * rowBytes + 16 * column,
        i32.multiply(i8x16.lane(get(counts), hole), i32.constant(rowBytes)),
      ),
    );
    const units = i16x8.max(
      rows.reduce((sum, row) => i16x8.add(sum, row)),
      v128.constant(0),
    );
    return i32x4.dot(units, v128.load(2 * OUTPUT_AT + 16 * column, i32.constant(0)));
  };
  return [
    set(counts, i8x16.min(board, v128.constant((COUNTS - 1) * 0x01010101))),
    ...Array.from({ length: HIDDEN_UNITS / 8 }, (_, column) =>
      set(total, i32x4.add(get(total), eightUnits(column))),
    ),
    [0, 1, 2, 3].map((lane) => i32x4.lane(get(total), lane)).reduce((a, b) => i32.add(a, b)),
  ];
}

export class Network {
  /** All zero at first. */
  readonly weights: Int16Array;
  private readonly output: (first: number, middle: number, last: number, stores: number) => number;

  constructor() {
    const code = assemble(
      [{ name: 'output', parameters: 4, vectors: 2, returnsInteger: true, body: evaluation() }],
      { pages: PAGES, shared: false },
    );
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory } });
    this.output = exports['output'] as Network['output'];
    this.weights = new Int16Array(memory.buffer, 0, WEIGHT_COUNT);
  }

  /** The value, for its mover, of the packed board at an index of `words`. */
  valueOf(words: Int32Array, at: number): number {
    const output = this.output(words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!);
    return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, output >> OUTPUT_SHIFT));
  }
}

export function writeNetwork({ weights }: Network): Uint8Array<ArrayBuffer> {
  const content = new Int32Array(weights.slice().buffer);
  return seal(WEIGHTS_FILE, { format: WEIGHTS_FILE.format, content });
}

export function readNetwork(bytes: Uint8Array): Result<Network> {
  const file = unseal(WEIGHTS_FILE, bytes);
  if (!file.ok) return file;
  const weights = new Int16Array(file.value.content.slice().buffer);
  if (weights.length !== WEIGHT_COUNT)
    return fail('damaged', `The ${WEIGHTS_FILE.name} is damaged: its length is wrong.`);
  const network = new Network();
  network.weights.set(weights);
  return ok(network);
}
