// Mines the Oware puzzles. The same weights and levels always give the same ones.
import { Command } from 'commander';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { DIFFICULTIES } from '../src/coach/exercises/progress.js';
import { messageOf } from '../src/core/result.js';
import { PUZZLES_FILE, THEMES, type Puzzle } from '../src/games/oware/exercises/puzzle-file.js';
import { writeFileSafely } from '../src/node/files.js';
import { assetPath } from '../src/node/paths.js';
import { localEngine } from '../src/games/oware/node/files.js';
import { mineGame } from './oware-puzzles/mine.js';

const MOST_OF_A_KIND = 25;

async function mine({ games, out }: { games: number; out: string }): Promise<void> {
  const engine = localEngine();
  const found = new Map<string, Puzzle>();
  const countOf = (theme: string, difficulty: string): number =>
    [...found.values()].filter((each) => each.theme === theme && each.difficulty === difficulty)
      .length;
  for (let game = 0; game < games; game++) {
    const puzzle = await mineGame(
      engine,
      `puzzle ${game}`,
      (...kind) => countOf(...kind) < MOST_OF_A_KIND,
    );
    if (puzzle) found.set(puzzle.position, puzzle);
  }
  if (found.size === 0) throw new Error('These games hold no puzzle. Ask for more games.');
  const lines = [...found.values()].map((puzzle) => JSON.stringify(puzzle));
  await writeFileSafely(out, `{"format":1,"puzzles":[\n${lines.join(',\n')}\n]}\n`);
  const counts = THEMES.map(
    (theme) => `${theme} ${DIFFICULTIES.map((each) => countOf(theme, each)).join('/')}`,
  );
  console.log(`Wrote ${found.size} to ${out}: ${counts.join(', ')}`);
}

const program = new Command('oware-puzzles')
  .option('--games <count>', 'how many games to look through', wholeNumberFrom(1, 1e6), 800)
  .option('--out <file>', 'where to write the puzzles', assetPath(PUZZLES_FILE))
  .action(mine);
await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));
