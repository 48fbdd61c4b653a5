// The Mancala engine's benchmarks. docs/engine-mancala.md explains each part.
import { Argument, Command } from 'commander';
import { cpus } from 'node:os';
import { wholeNumberFrom } from '../src/cli/specs/flags.js';
import { measureLadder } from './mancala/ladder.js';
import { measurePerfect } from './mancala/perfect.js';
import { checkOpenings, checkValues } from './mancala/reference.js';
import { measureCold, measureWarm } from './mancala/solve.js';

interface Options {
  readonly games?: number;
  readonly peerCold?: string;
  readonly peerWarm?: string;
  readonly peerFolder?: string;
  readonly reference: string;
}

const PARTS: Record<string, (options: Options) => void | Promise<void>> = {
  cold: ({ peerCold }) => measureCold(peerCold),
  warm: ({ peerWarm, peerFolder }) => measureWarm(peerWarm, peerFolder),
  perfect: ({ games = 300 }) => measurePerfect(games),
  // Loading Playwright would add to the memory that `perfect` reports.
  browser: async ({ games = 100 }) => (await import('./mancala/browser.js')).measureBrowser(games),
  ladder: ({ games = 400 }) => measureLadder(games),
  values: ({ reference }) => checkValues(reference),
  openings: ({ reference }) => checkOpenings(reference),
};

await new Command('mancala')
  .addArgument(
    // The other parts take minutes and do not depend on the machine.
    new Argument('[parts...]')
      .choices(Object.keys(PARTS))
      .default(['cold', 'warm', 'perfect', 'browser']),
  )
  .option('--games <n>', 'games a side or a match', wholeNumberFrom(1, 100_000))
  .option('--peer-cold <command>', 'a shell command that solves the start in an empty folder')
  .option('--peer-warm <command>', 'the same, run twice in one folder and timed the second time')
  .option('--peer-folder <folder>', 'where --peer-warm keeps its tables (default: a new folder)')
  .option('--reference <folder>', 'the solved positions to compare with', '../shared/data/mancala')
  .action(async (parts: string[], options: Options) => {
    console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
    for (const part of parts) await PARTS[part]!(options);
  })
  .parseAsync();
