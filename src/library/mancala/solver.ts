// The solver behind the library's Mancala engine and its review.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result.js';
import { checkArgument } from '../../core/schema.js';
import { parseBook } from '../../games/mancala/engine/book.js';
import { Solver, TABLE_SIZES, SolverTables } from '../../games/mancala/engine/solver.js';
import type { Rules } from '../../games/mancala/rules/rules.js';
import { BYTES_SCHEMA, type Bytes } from '../checks.js';

export interface SolverOptions {
  /** The opening book's text or bytes. Without it, values are the same but openings take seconds. */
  readonly book?: string | Bytes;
  /** What the tables may grow to: about 35 MB, 80 MB or, by default, 300 MB. */
  readonly memory?: 'small' | 'medium' | 'large';
}

const OPTIONS_SCHEMA = v.object({
  book: v.optional(
    v.union(
      [
        v.string(),
        v.pipe(
          BYTES_SCHEMA,
          v.transform((bytes) => new TextDecoder().decode(bytes)),
        ),
      ],
      'it is the text or the bytes of the book',
    ),
  ),
});
const MEMORY_SCHEMA = v.optional(v.picklist(['small', 'medium', 'large']), 'large');

/** Checks the options now, and leaves the large tables until a solver is wanted. */
export function solverMaker(options: SolverOptions): Result<(rules: Rules) => Solver> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const memory = checkArgument(MEMORY_SCHEMA, options.memory, 'memory');
  if (!memory.ok) return memory;
  const book = checked.value.book === undefined ? undefined : parseBook(checked.value.book);
  if (book?.ok === false) return book;
  return ok(
    (rules) =>
      new Solver(rules, new SolverTables(TABLE_SIZES[memory.value]), { book: book?.value }),
  );
}
