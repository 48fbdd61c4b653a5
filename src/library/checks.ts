// Checks of what programs pass to the library, which types alone cannot promise.
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.js';
import { printable } from '../core/text.js';
import { isTile, type Grid } from '../games/2048/rules/grid.js';
import { HOLE_COUNT, MAX_STONES, SIDES, type Position } from '../games/mancala/rules/position.js';

export function refuse(problem: string): never {
  throw new RangeError(problem);
}

/** The value of a result; throws its failure as a RangeError. */
export function orRefuse<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse(result.error.message);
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

/** A check whose failure has `code`, and names a wrong item as `grid[0][1]`. */
function checker<T>(code: string, name: string, schema: v.GenericSchema): (value: T) => Result<T> {
  return (value) => {
    const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
    if (!issue) return ok(value);
    const path = issue.path?.map(({ key }) =>
      typeof key === 'string' ? `.${key}` : `[${key as number}]`,
    );
    const isItem = issue.path?.at(-1)?.type === 'array';
    const item = isItem
      ? `${name}${path!.join('')} is ${printable(issue.received.slice(0, 40))}. `
      : '';
    return fail(code, item + issue.message);
  };
}

const NO_GRID =
  'A grid is an array of rows, each an array of numbers. parseGrid reads one from text.';
const CELL = v.custom<number>(
  (tile) => tile === 0 || isTile(tile as number),
  'A cell is 0, or a power of two from 2 up.',
);
const firstRagged = (grid: Grid): number => grid.findIndex((row) => row.length !== grid[0]!.length);

function describeRagged({ input }: { input: Grid }): string {
  const row = firstRagged(input);
  return `Row ${row} is ${input[row]!.length} long, but row 0 is ${input[0]!.length}.`;
}

export const checkGrid = checker<Grid>(
  'bad-grid',
  'grid',
  v.pipe(
    v.array(v.array(CELL, NO_GRID), NO_GRID),
    v.nonEmpty(NO_GRID),
    v.check((grid) => firstRagged(grid) < 0, describeRagged),
  ),
);

const NO_POSITION = `A position has ${HOLE_COUNT} "holes" and a "turn", south or north. parsePosition reads one from text.`;
const STONES = v.custom<number>(
  (count) => Number.isInteger(count) && (count as number) >= 0,
  'That is no number of stones.',
);
const sum = (holes: number[]): number => holes.reduce((total, count) => total + count);

export const checkPosition = checker<Position>(
  'bad-position',
  'position',
  v.message(
    v.object({
      holes: v.pipe(
        v.array(STONES),
        v.length(HOLE_COUNT),
        v.check(
          (holes) => sum(holes) <= MAX_STONES,
          ({ input }) => `The position has ${sum(input)} stones; the limit is ${MAX_STONES}.`,
        ),
      ),
      turn: v.picklist(SIDES),
    }),
    NO_POSITION,
  ),
);

export const checkText = checker<string>(
  'not-text',
  'text',
  v.string(({ input }) => {
    const advice = ArrayBuffer.isView(input)
      ? ' Read a file with an encoding, such as "utf8".'
      : '';
    return `A string is needed, not a value of type ${typeof input}.${advice}`;
  }),
);
