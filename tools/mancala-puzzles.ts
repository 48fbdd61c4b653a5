// Mines the Mancala puzzles, and proves every one of them again.
import { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wholeNumberFrom } from '../src/cli/flags.js';
import {
  difficultyOf,
  parsePuzzles,
  PUZZLES_FILE,
  THEMES,
  type Puzzle,
} from '../src/games/mancala/exercises/puzzle-file.js';
import { DIFFICULTIES } from '../src/coach/exercises/progress.js';
import { messageOf, unwrap } from '../src/core/result.js';
import { counted } from '../src/core/text.js';
import { finish } from '../src/games/mancala/engine/work.js';
import { DEFAULT_RULES } from '../src/games/mancala/rules/rules.js';
import { localSolver } from '../src/games/mancala/node/local-solver.js';
import { writeFileSafely } from '../src/node/files.js';
import { assetPath, cacheFolder } from '../src/node/paths.js';
import { faultIn, solveWith, type Solve } from './mancala-puzzles/compose.js';
import { mine } from './mancala-puzzles/mine.js';
import { selectPuzzles } from './mancala-puzzles/select.js';

function warmSolver(): Solve {
  const solver = localSolver(DEFAULT_RULES, { book: false });
  finish(solver.warmUp());
  return solveWith(solver);
}

/** The easy, medium and hard puzzles of each theme: `steal 40/40/40, …`. */
function countsByTheme(puzzles: readonly Puzzle[]): string {
  return THEMES.map((theme) => {
    const counts = DIFFICULTIES.map(
      (difficulty) =>
        puzzles.filter((each) => each.theme === theme && difficultyOf(each) === difficulty).length,
    );
    return `${theme} ${counts.join('/')}`;
  }).join(', ');
}

async function mineAll(options: { games: number; checkpoint: string; out: string }): Promise<void> {
  const games = await mine(options.games, options.checkpoint, warmSolver(), (done) =>
    console.log(`${counted(done.length, 'game')}: ${countsByTheme(done.flat())}`),
  );
  const puzzles = selectPuzzles(games);
  if (puzzles.length === 0) throw new Error('These games hold no puzzle. Ask for more games.');
  await writeFileSafely(options.out, formatPuzzles(puzzles));
  console.log(
    `Wrote ${counted(puzzles.length, 'puzzle')} to ${options.out}: ${countsByTheme(puzzles)}`,
  );
}

async function proveAll(file: string): Promise<void> {
  const puzzles = unwrap(parsePuzzles(await readFile(file, 'utf8')));
  const solve = warmSolver();
  const proven = puzzles.filter((puzzle) => {
    const fault = faultIn(puzzle, solve);
    if (fault) console.error(`${puzzle.position}: ${fault}`);
    return !fault;
  });
  console.log(
    `Proved ${proven.length} of ${counted(puzzles.length, 'puzzle')}: ${countsByTheme(proven)}`,
  );
  if (proven.length < puzzles.length) process.exitCode = 1;
}

const program = new Command('mancala-puzzles');
program
  .command('mine')
  .description('play games, find their puzzles and write a varied set')
  .option('--games <n>', 'how many games to search', wholeNumberFrom(1, 1e6), 4000)
  .option('--checkpoint <file>', 'where progress is kept', join(cacheFolder(), 'puzzle-mine.json'))
  .option('--out <file>', 'the puzzles file to write', assetPath(PUZZLES_FILE))
  .action(mineAll);
program
  .command('prove')
  .description('prove every puzzle again from its position')
  .argument('[file]', 'a puzzles file', assetPath(PUZZLES_FILE))
  .action(proveAll);
await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));

/** The puzzles file, with a puzzle a line. */
function formatPuzzles(puzzles: readonly Puzzle[]): string {
  return `{"format":1,"puzzles":[\n${puzzles.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;
}
