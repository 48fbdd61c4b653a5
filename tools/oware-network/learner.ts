// Fits the Oware network's weights to boards and their chances, in floating point, with Adam.
import { assemble, f32x4, get, v128 } from '../../src/core/wasm.js';
import {
  COUNTS,
  HIDDEN_UNITS,
  MAX_OUTPUT_WEIGHT,
  MAX_ROW_WEIGHT,
  OUTPUT_AT,
  WEIGHT_COUNT,
  WEIGHT_SCALE,
  type Network,
} from '../../src/games/oware/engine/network.js';
import { HOLE_COUNT } from '../../src/games/sowing/board.js';

const [MEAN_DECAY, SQUARE_DECAY] = [0.9, 0.999];
/** Indexes of floats in the memory, after the weights. */
const [GRADIENT_AT, UNITS_AT] = [WEIGHT_COUNT, 2 * WEIGHT_COUNT];
const PAGES = Math.ceil((4 * (UNITS_AT + HIDDEN_UNITS)) / 2 ** 16);

export class Learner {
  private readonly floats: Float32Array;
  /** Adds one row of floats to another. Both are addresses in bytes. */
  private readonly addRow: (to: number, from: number) => void;
  private readonly means = new Float32Array(WEIGHT_COUNT);
  private readonly squares = new Float32Array(WEIGHT_COUNT);
  private readonly rows = new Int32Array(HOLE_COUNT);
  private steps = 0;

  /** Starts from the network's weights. */
  constructor(private readonly network: Network) {
    const body = Array.from({ length: HIDDEN_UNITS / 4 }, (_, column) => {
      const [to, from] = [0, 1].map((row) => v128.load(16 * column, get(row)));
      return v128.store(16 * column, get(0), f32x4.add(to!, from!));
    });
    const code = assemble(
      [{ name: 'addRow', parameters: 2, vectors: 0, returnsInteger: false, body }],
      { pages: PAGES, shared: false },
    );
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory } });
    this.addRow = exports['addRow'] as Learner['addRow'];
    this.floats = new Float32Array(memory.buffer);
    this.floats.set(Array.from(network.weights, (weight) => weight / WEIGHT_SCALE));
  }

  /** Adds a board to the batch, and returns by how much the network's chance misses the target. */
  study(boards: Uint8Array, at: number, target: number): number {
    const { floats, rows, addRow } = this;
    floats.fill(0, UNITS_AT, UNITS_AT + HIDDEN_UNITS);
    for (let hole = 0; hole < HOLE_COUNT; hole++) {
      rows[hole] = 4 * HIDDEN_UNITS * (hole * COUNTS + Math.min(boards[at + hole]!, COUNTS - 1));
      addRow(4 * UNITS_AT, rows[hole]!);
    }
    let output = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const sum = floats[UNITS_AT + unit]!;
      output += (floats[UNITS_AT + unit] = (sum + Math.abs(sum)) / 2) * floats[OUTPUT_AT + unit]!;
    }
    const error = 1 / (1 + Math.exp(-output)) - target;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const activity = floats[UNITS_AT + unit]!;
      floats[GRADIENT_AT + OUTPUT_AT + unit]! += error * activity;
      // The quotient is 1 for an active unit and 0 for another, without a branch to mispredict.
      floats[UNITS_AT + unit] = error * floats[OUTPUT_AT + unit]! * (activity / (activity + 1e-20));
    }
    for (let hole = 0; hole < HOLE_COUNT; hole++)
      addRow(4 * GRADIENT_AT + rows[hole]!, 4 * UNITS_AT);
    return error;
  }

  /** Ends a batch. */
  step(rate: number): void {
    const { floats, means, squares } = this;
    this.steps++;
    const size =
      (rate * Math.sqrt(1 - SQUARE_DECAY ** this.steps)) / (1 - MEAN_DECAY ** this.steps);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      const gradient = floats[GRADIENT_AT + i]!;
      // Most large counts are in no board of a batch.
      if (gradient === 0) continue;
      floats[GRADIENT_AT + i] = 0;
      const mean = (means[i] = MEAN_DECAY * means[i]! + (1 - MEAN_DECAY) * gradient);
      const square = (squares[i] = SQUARE_DECAY * squares[i]! + (1 - SQUARE_DECAY) * gradient ** 2);
      const limit = i < OUTPUT_AT ? MAX_ROW_WEIGHT : MAX_OUTPUT_WEIGHT;
      const weight = floats[i]! - (size * mean) / (Math.sqrt(square) + 1e-5);
      floats[i] = weight > limit ? limit : weight < -limit ? -limit : weight;
    }
  }

  /** Gives the network what has been learnt. */
  publish(): void {
    const { weights } = this.network;
    for (let i = 0; i < WEIGHT_COUNT; i++) weights[i] = Math.round(this.floats[i]! * WEIGHT_SCALE);
  }
}
