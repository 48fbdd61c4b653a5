// Makes the Mancala opening book, resuming from its checkpoint, or proves a book's entries again.
import { Command } from 'commander';
import { join } from 'node:path';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { messageOf, unwrap } from '../src/core/result.js';
import { BOOK_FILE, formatBook, type Book } from '../src/games/mancala/engine/book.js';
import { MAX_ENDGAME_STONES } from '../src/games/mancala/engine/endgame-index.js';
import {
  Solver,
  TABLE_SIZES,
  SolverTables,
  type TableSizes,
} from '../src/games/mancala/engine/solver.js';
import { finish } from '../src/games/mancala/engine/work.js';
import { DEFAULT_RULES, startPosition } from '../src/games/mancala/rules/rules.js';
import { readBook } from '../src/games/mancala/node/files.js';
import { writeFileSafely } from '../src/node/files.js';
import { cacheFolder, packageFolder } from '../src/node/paths.js';
import { Checkpoint } from './book/checkpoint.js';
import { verifyEntry } from './book/verify.js';
import { walkOpenings } from './book/walk.js';

/** What goes into the book that ships. */
const PLAN = { allSowings: 3, hardStones: 42, hardNodes: 500_000, followNodes: 125_000 };
const BOUNDS_MEGABYTES = 512;
const REPORT_MS = 30_000;

const options = new Command('book')
  .option('--file <file>', 'the book', join(packageFolder(), 'assets', BOOK_FILE))
  .option('--checkpoint <file>', 'the work so far', join(cacheFolder(), 'mancala-book-work-1.txt'))
  .option('--verify', 'prove the entries again, without the book, in place of making it')
  .option('--every <n>', 'with --verify, only every nth entry', wholeNumberFrom(1, 100_000), 1)
  .option(
    '--endgame <stones>',
    'the endgame table: 24 stones take 1.3 GB, and 20 take 226 MB',
    wholeNumberFrom(1, MAX_ENDGAME_STONES),
    MAX_ENDGAME_STONES,
  )
  .parse()
  .opts<{ file: string; checkpoint: string; verify?: boolean; every: number; endgame: number }>();

function warmSolver(sizes: TableSizes): Solver {
  console.log(`Building the ${sizes.endgameStones}-stone endgame table`);
  const solver = new Solver(DEFAULT_RULES, new SolverTables(sizes));
  finish(solver.warmUp());
  return solver;
}

function strongSolver(): Solver {
  return warmSolver({ endgameStones: options.endgame, boundsMegabytes: BOUNDS_MEGABYTES });
}

let reported = performance.now();

function isReportDue(): boolean {
  if (performance.now() - reported < REPORT_MS) return false;
  reported = performance.now();
  return true;
}

function cpuMinutes(): string {
  const { user, system } = process.cpuUsage();
  return `${((user + system) / 60e6).toFixed(1)} CPU minutes`;
}

async function make(): Promise<void> {
  const checkpoint = new Checkpoint(options.checkpoint);
  const solvers = { player: warmSolver(TABLE_SIZES.browser), strong: strongSolver() };
  const save = async (book: Book, state: string): Promise<void> => {
    await writeFileSafely(options.file, formatBook(book));
    console.log(`${book.size} entries, ${state}, ${cpuMinutes()}`);
  };
  const walk = walkOpenings(startPosition(), PLAN, solvers, checkpoint);
  for (const { book, visited, waiting } of walk) {
    if (waiting > 0 && !isReportDue()) continue;
    await save(book, `${visited} positions visited, ${waiting} waiting`);
  }
}

function verify(): void {
  const entries = [...unwrap(readBook(options.file))].filter((_, at) => at % options.every === 0);
  const solver = strongSolver();
  let wrong = 0;
  entries.forEach(([key, solution], done) => {
    if (isReportDue()) console.log(`${done} of ${entries.length}, ${cpuMinutes()}`);
    const problem = verifyEntry(solver, key, solution);
    if (problem === undefined) return;
    wrong++;
    console.error(`${key}: ${problem}`);
  });
  console.log(`${entries.length - wrong} of ${entries.length} entries proven, ${cpuMinutes()}`);
  if (wrong > 0) process.exitCode = 1;
}

try {
  if (options.verify) verify();
  else await make();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
