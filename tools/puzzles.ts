// Mines the Mancala puzzles, and proves every one of them again.
import { Command, InvalidArgumentError } from 'commander';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  DIFFICULTIES,
  difficultyOf,
  parsePuzzles,
  PUZZLES_FILE,
  THEMES,
  type Puzzle,
} from '../src/coach/puzzles/puzzle.js';
import { messageOf, unwrap } from '../src/core/result.js';
import { counted } from '../src/core/text.js';
import { finish } from '../src/engines/mancala/work.js';
import { DEFAULT_RULES } from '../src/games/mancala/rules.js';
import { localSolver } from '../src/node/engine-mancala/local-solver.js';
import { writeFileSafely } from '../src/node/files.js';
import { assetPath, cacheFolder } from '../src/node/paths.js';
import type { Solve } from './puzzles/compose.js';
import { mine } from './puzzles/mine.js';
import { faultIn, solveWith } from './puzzles/prove.js';
import { selectPuzzles } from './puzzles/select.js';

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up.');
}

function warmSolver(): Solve {
  const solver = localSolver(DEFAULT_RULES, { book: false });
  finish(solver.warmUp());
  return solveWith(solver);
}

/** The easy, medium and hard puzzles of each theme: `steal 40/40/40, …`. */
function tally(puzzles: readonly Puzzle[]): string {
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
    console.log(`${counted(done.length, 'game')}: ${tally(done.flat())}`),
  );
  const puzzles = selectPuzzles(games);
  if (puzzles.length === 0) throw new Error('These games hold no puzzle. Ask for more games.');
  await writeFileSafely(options.out, formatPuzzles(puzzles));
  console.log(`Wrote ${counted(puzzles.length, 'puzzle')} to ${options.out}: ${tally(puzzles)}`);
}

async function proveAll(file: string): Promise<void> {
  const puzzles = unwrap(parsePuzzles(await readFile(file, 'utf8')));
  const solve = warmSolver();
  const proven = puzzles.filter((puzzle) => {
    const fault = faultIn(puzzle, solve);
    if (fault) console.error(`${puzzle.position}: ${fault}`);
    return !fault;
  });
  console.log(`Proved ${proven.length} of ${counted(puzzles.length, 'puzzle')}: ${tally(proven)}`);
  if (proven.length < puzzles.length) process.exitCode = 1;
}

const program = new Command('puzzles');
program
  .command('mine')
  .description('play games, find their puzzles and write a varied set')
  .option('--games <n>', 'how many games to search', parseCount, 4000)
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
