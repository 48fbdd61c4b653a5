// A solver on the calling thread, with the cached tables and the book, for commands and tools.
import { isBookRules } from '../../engines/mancala/book.js';
import { Solver, TABLE_SIZES, Tables } from '../../engines/mancala/solver.js';
import type { Rules } from '../../games/mancala/rules.js';
import { readBook } from './book-file.js';
import { layerCache } from './layer-cache.js';

/** Without a readable book the solver is slower but no less exact, and `warn` is told why. */
export function localSolver(
  rules: Rules,
  { book = true, warn }: { book?: boolean; warn?: (message: string) => void } = {},
): Solver {
  const solver = new Solver(rules, new Tables(TABLE_SIZES.large), { cache: layerCache() });
  if (!book || !isBookRules(rules)) return solver;
  const read = readBook();
  if (read.ok) solver.useBook(read.value);
  else warn?.(`${read.error.message} Going on without it.`);
  return solver;
}
