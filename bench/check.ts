// How long `tiltsow 2048 check` takes, compiling included. It fails at 5 s or more.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readFileSync } from 'node:fs';
import { findJdk } from '../src/node/java/jdk.js';
import { packageFolder } from '../src/node/paths.js';
import { BIN } from './scores/timing.js';
import { describeSpread, median } from './support/statistics.js';

const RUNS = 7;
const LIMIT_MS = 5000;

const right = readFileSync(join(packageFolder(), 'testing', 'java', 'Board.java'), 'utf8');
const BOARDS = [
  { name: 'A right Board', source: right, verdict: 'All seven methods passed' },
  {
    name: 'A slip that makeMove inherits',
    source: right.replace('line < 4', 'line < 3'),
    verdict: 'fails only because of swipeLeft',
  },
];

function timeCheck(source: string, verdict: string): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [BIN, '2048', 'check', '-'], {
    input: source,
    encoding: 'utf8',
  });
  if (!stdout.includes(verdict)) throw new Error(`The check said:\n${stdout}${stderr}`);
  return performance.now() - start;
}

const jdk = findJdk();
if (!jdk.ok) console.log(`Skipped. ${jdk.error.message}`);
for (const { name, source, verdict } of jdk.ok ? BOARDS : []) {
  const times = Array.from({ length: RUNS }, () => timeCheck(source, verdict));
  console.log(`${name}, ${RUNS} runs: ${describeSpread(times)}`);
  if (median(times) >= LIMIT_MS) process.exitCode = 1;
}
