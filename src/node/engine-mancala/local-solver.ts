// A solver on the calling thread, with the cached tables and the book, for commands and tools.
import { isBookRules } from '../../engines/mancala/book.js';
import { Solver, TABLE_SIZES, Tables } from '../../engines/mancala/solver.js';
import type { Rules } from '../../games/mancala/rules.js';
import { cacheFolder } from '../paths.js';
import { layerCache, readBook } from './files.js';
import { threadedSolver } from './threaded-solver.js';

export interface LocalOptions {
  readonly book?: boolean;
  /** The most threads to use, this one included. */
  readonly jobs?: number;
  readonly warn?: (message: string) => void;
}

/** Without a readable book or a thread the solver is slower but no less exact, and `warn` is told. */
export function localSolver(
  rules: Rules,
  { book = true, jobs = 1, warn }: LocalOptions = {},
): Solver {
  const solver =
    jobs > 1
      ? threadedSolver(rules, { sizes: TABLE_SIZES.large, jobs, cacheFolder: cacheFolder(), warn })
          .solver
      : new Solver(rules, new Tables(TABLE_SIZES.large), { cache: layerCache() });
  if (!book || !isBookRules(rules)) return solver;
  const read = readBook();
  if (read.ok) solver.useBook(read.value);
  else warn?.(`${read.error.message} Going on without it.`);
  return solver;
}
