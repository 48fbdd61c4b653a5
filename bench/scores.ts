// The scores at 10,000 and 100,000 entries. Give `commands` or `screens` to measure only those.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { largeScoresFile } from './scores/table.js';
import { BIN, timeNode } from './scores/timing.js';
import { median } from './support/statistics.js';

const SMALL = 10_000;
const LARGE = 100_000;
const RUNS = 5;
const COMMANDS = {
  'top five': [],
  'list all': ['--game', '2048'],
  'list all as JSON': ['--game', '2048', '--json'],
  'add one': ['import', '-', '--game', '2048'],
  export: ['export'],
};

function timeCommand(home: string, args: readonly string[]): number {
  const times = Array.from({ length: RUNS }, (_, run) =>
    timeNode([BIN, 'scores', ...args], home, args.includes('-') ? `name,score\nNew,${run}` : ''),
  );
  return median(times);
}

function measureCommands(): void {
  const home = mkdtempSync(join(tmpdir(), 'tiltsow-'));
  const [small = [], large = []] = [SMALL, LARGE].map((count) => {
    writeFileSync(join(home, 'scores.txt'), largeScoresFile(count));
    return Object.values(COMMANDS).map((args) => timeCommand(home, args));
  });
  rmSync(home, { recursive: true });
  const allowed = (LARGE * Math.log(LARGE)) / (SMALL * Math.log(SMALL));
  console.log(`Whole commands, median of ${RUNS} runs. n log n would grow ${allowed.toFixed(1)}×.`);
  const rows = Object.keys(COMMANDS).map((name, index) => [
    name,
    {
      '10,000': `${small[index]!.toFixed(0)} ms`,
      '100,000': `${large[index]!.toFixed(0)} ms`,
      growth: `${(large[index]! / small[index]!).toFixed(1)}×`,
    },
  ]);
  console.table(Object.fromEntries(rows));
}

const [only] = process.argv.slice(2);
if (only !== 'screens') measureCommands();
if (only !== 'commands') await (await import('./scores/screens.js')).measureScreens([SMALL, LARGE]);
