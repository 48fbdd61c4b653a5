// The scores at 10,000 and 100,000 entries. Give `commands`, `refusals` or `screens` to measure only those.
import { spawnSync } from 'node:child_process';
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

/** The command reports its own peak memory, in KB, as it exits. */
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function measureRefusals(): void {
  const home = mkdtempSync(join(tmpdir(), 'tiltsow-'));
  const file = join(home, 'import.txt');
  const rows = ['A: 1\n', '\n', ',', `${'A'.repeat(56)},1234\n`].map((line) => {
    writeFileSync(file, line.repeat(Math.floor(31e6 / line.length)));
    const args = ['--import', REPORT_PEAK, BIN, 'scores', 'import', file, '--game', '2048'];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      env: { ...process.env, TILTSOW_HOME: home },
      encoding: 'utf8',
    });
    return {
      '31 MB of': JSON.stringify(line.slice(-10)),
      time: `${(performance.now() - start).toFixed(0)} ms`,
      memory: `${(Number(stdout) / 1024).toFixed(0)} MB`,
      answer: stderr.trim().split('\n').at(-1),
    };
  });
  rmSync(home, { recursive: true });
  console.table(rows);
}

const [only] = process.argv.slice(2);
const isWanted = (part: string): boolean => only === undefined || only === part;
if (isWanted('commands')) measureCommands();
if (isWanted('refusals')) measureRefusals();
if (isWanted('screens')) await (await import('./scores/screens.js')).measureScreens([SMALL, LARGE]);
