// Times the command on the four-stone start, and CMancala beside it.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Analysis } from '../../src/games/mancala/engine/service.js';
import { packageFolder } from '../../src/node/paths.js';
import { megabytes } from '../support/statistics.js';
import { check, scratchFolder } from '../support/report.js';

/** Who is timed. */
export interface SolveOptions {
  /** The command is timed with each of these `--jobs`. */
  readonly jobs: readonly number[];
  /** CMancala's binary. */
  readonly peer?: string;
}

interface Timing {
  readonly name: string;
  readonly wall: number;
  readonly cpu: number;
  readonly kibibytes: number;
  readonly answer: string;
  readonly isRight: boolean;
}

const SOLVE = ['mancala', 'solve', '--best', '--no-book', '--json'];
const VALUE = 8;
const REPORT_USAGE = `data:text/javascript,import{isMainThread}from'node:worker_threads';if(isMainThread)process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;
const PEER_START = 'SOLVE 008080808080800080808080809\n';
/** The reach of the peer's endgame table: from cold, and with tables ready. */
const PEER_COLD_STONES = 16;
const PEER_WARM_STONES = 20;

function runOurs(jobs: number, home: string): Timing {
  const command = [join(packageFolder(), 'bin/tiltsow.js'), ...SOLVE, '--jobs', `${jobs}`];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command], {
    env: { ...process.env, TILTSOW_HOME: home },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const wall = (performance.now() - start) / 1000;
  const [{ value, best, proven }, usage] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as unknown) as [Analysis, NodeJS.ResourceUsage];
  return {
    name: `--jobs ${jobs}`,
    wall,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    kibibytes: usage.maxRSS,
    answer: `value ${value}, pit ${best}`,
    isRight: proven && value === VALUE,
  };
}

function runPeer(binary: string, stones: number, cwd: string): Timing {
  const command = [resolve(binary), '--api', '--cache', '26', '--egdb', `${stones}`];
  const start = performance.now();
  const { stdout, stderr, status, error } = spawnSync('time', ['-f', '\n%U %S %M', ...command], {
    cwd,
    input: PEER_START,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) {
    throw new Error(`Could not run ${binary} under GNU time: ${stderr?.trim() || error?.message}`);
  }
  const [user, system, kibibytes] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number);
  const [, value, best] = /OK EVAL (-?\d+) MOVE (\d+)/.exec(stdout) ?? [];
  const answer = `value ${value}, move ${best}`;
  const isRight = Number(value) === VALUE;
  return { name: 'peer', wall, cpu: user! + system!, kibibytes: kibibytes!, answer, isRight };
}

function report({ name, wall, cpu, kibibytes, answer, isRight }: Timing, peer?: Timing): void {
  const ratio = peer
    ? `; of the peer's, ${(wall / peer.wall).toFixed(3)} wall and ${(cpu / peer.cpu).toFixed(3)} CPU`
    : '';
  const cost = `${wall.toFixed(1)} s wall, ${cpu.toFixed(1)} s CPU, ${megabytes(kibibytes)}`;
  check(isRight, `${name.padEnd(9)} ${cost} (${answer})${ratio}`);
}

/** Each program starts in an empty folder. */
export function measureCold({ jobs, peer }: SolveOptions): void {
  console.log('\nThe start, from cold');
  const theirs = peer ? runPeer(peer, PEER_COLD_STONES, scratchFolder()) : undefined;
  if (theirs) report(theirs);
  for (const count of jobs) report(runOurs(count, scratchFolder()), theirs);
}

/** Each program runs once to leave its tables, and is timed after that. */
export function measureWarm({ jobs, peer }: SolveOptions, peerFolder = scratchFolder()): void {
  console.log('\nThe start, with tables ready');
  mkdirSync(peerFolder, { recursive: true });
  if (peer) runPeer(peer, PEER_WARM_STONES, peerFolder);
  const theirs = peer ? runPeer(peer, PEER_WARM_STONES, peerFolder) : undefined;
  if (theirs) report(theirs);
  const home = scratchFolder();
  runOurs(Math.max(...jobs), home);
  for (const count of jobs) report(runOurs(count, home), theirs);
}
