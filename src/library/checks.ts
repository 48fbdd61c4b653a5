// Checks of what programs pass to the library, which types alone cannot promise.
import * as v from 'valibot';
import type { Result } from '../core/result.js';
import { quote } from '../core/text.js';
import { isTile, type Grid } from '../games/2048/grid.js';
import { HOLE_COUNT, MAX_STONES, SIDES, type Position } from '../games/mancala/position.js';

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const shown = (value: unknown): string =>
  typeof value === 'string' ? quote(value) : String(value);

/** Throws a RangeError for a problem. */
export function refuse(problem: string | undefined): void {
  if (problem !== undefined) throw new RangeError(problem);
}

/** The value of a result; throws its failure as a RangeError. */
export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new RangeError(result.error.message);
  return result.value;
}

/** A file's content as `readFile` or `fetch` gives it. */
export type Bytes = Uint8Array | ArrayBuffer;

// Not `instanceof`, which fails for bytes from another realm, such as a frame or a test's sandbox.
const isBuffer = (value: unknown): boolean =>
  Object.prototype.toString.call(value).endsWith('ArrayBuffer]');

/** Checks `Bytes`, and gives them as a `Uint8Array`. */
export const BYTES_SCHEMA = v.pipe(
  v.custom<ArrayBufferView | ArrayBuffer>(
    (value) => ArrayBuffer.isView(value) || isBuffer(value),
    'it is the content of a file, as a Uint8Array or an ArrayBuffer',
  ),
  v.transform((bytes) =>
    ArrayBuffer.isView(bytes)
      ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
      : new Uint8Array(bytes),
  ),
);

export const CLOCK_SCHEMA = v.nullish(v.function());

/** Why something is not equally long rows of tiles, if it is not. */
export function problemWithGrid(grid: Grid): string | undefined {
  if (!isList(grid) || grid.length === 0 || !grid.every(isList)) {
    return 'A grid is an array of rows, each an array of numbers. parseGrid reads one from text.';
  }
  const width = grid[0]!.length;
  for (const [row, tiles] of grid.entries()) {
    if (tiles.length !== width) return `Row ${row} is ${tiles.length} long, but row 0 is ${width}.`;
    const col = tiles.findIndex((tile) => tile !== 0 && !isTile(tile));
    if (col >= 0)
      return `grid[${row}][${col}] is ${shown(tiles[col])}. A cell is 0, or a power of two from 2 up.`;
  }
  return undefined;
}

export function problemWithPosition(position: Position): string | undefined {
  const { holes, turn } = position ?? {};
  if (!isList(holes) || holes.length !== HOLE_COUNT || !SIDES.includes(turn)) {
    return `A position has ${HOLE_COUNT} "holes" and a "turn", south or north. parsePosition reads one from text.`;
  }
  const hole = holes.findIndex((count) => !Number.isInteger(count) || count < 0);
  if (hole >= 0) return `holes[${hole}] is ${shown(holes[hole])}, which is no number of stones.`;
  const stones = holes.reduce((sum, count) => sum + count);
  return stones > MAX_STONES
    ? `The position has ${stones} stones; the limit is ${MAX_STONES}.`
    : undefined;
}

export function problemWithText(text: string): string | undefined {
  if (typeof text === 'string') return undefined;
  const advice = ArrayBuffer.isView(text) ? ' Read a file with an encoding, such as "utf8".' : '';
  return `A string is needed, not a value of type ${typeof text}.${advice}`;
}
