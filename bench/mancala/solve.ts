// Times the command on the four-stone start, and any other solver beside it.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Analysis } from '../../src/engines/mancala/service.js';
import { packageFolder } from '../../src/node/paths.js';
import { megabytes } from '../support/statistics.js';
import { check, scratchFolder } from './report.js';

interface Timing {
  readonly wall: number;
  readonly cpu: number;
  readonly note: string;
  readonly succeeded: boolean;
}

const SOLVE = ['mancala', 'solve', '--best', '--no-book', '--json'];
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

function runOurs(home: string): Timing {
  const start = performance.now();
  const { stdout } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, join(packageFolder(), 'bin/tiltsow.js'), ...SOLVE],
    {
      env: { ...process.env, TILTSOW_HOME: home },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const wall = (performance.now() - start) / 1000;
  const [{ value, proven }, usage] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as unknown) as [Analysis, NodeJS.ResourceUsage];
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const note = `${megabytes(usage.maxRSS)}, value ${value}`;
  return { wall, cpu, note, succeeded: proven && value === 8 };
}

function runPeer(command: string, cwd: string): Timing {
  const start = performance.now();
  // The shell's `times` prints two lines: its own user and system time, then its children's.
  const { stdout, status } = spawnSync('sh', ['-c', `(${command}\n) && echo && times`], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 28,
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) return { wall, cpu: NaN, note: 'the command failed', succeeded: false };
  const lines = stdout.split(/[\r\n]+/).filter(Boolean);
  const times = [...lines.at(-1)!.matchAll(/(\d+)m([\d.]+)s/g)];
  const cpu = times.reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes! + +seconds!, 0);
  return { wall, cpu, note: `last said: ${lines.at(-3) ?? 'nothing'}`, succeeded: true };
}

function report(title: string, ours: Timing, peer?: Timing): void {
  console.log(`\n${title}`);
  for (const [name, timing] of Object.entries({ tiltsow: ours, peer })) {
    if (!timing) continue;
    const { wall, cpu, note, succeeded } = timing;
    check(
      succeeded,
      `${name.padEnd(8)} ${wall.toFixed(1)} s wall, ${cpu.toFixed(1)} s CPU, ${note}`,
    );
  }
  if (!peer?.succeeded) return;
  const [wall, cpu] = [ours.wall / peer.wall, ours.cpu / peer.cpu];
  console.log(`ratio    ${wall.toFixed(2)} wall, ${cpu.toFixed(2)} CPU`);
}

/** Each program starts in an empty folder. */
export function measureCold(peer?: string): void {
  const ours = runOurs(scratchFolder());
  report('The start, from cold', ours, peer ? runPeer(peer, scratchFolder()) : undefined);
}

/** Each program runs once to leave its tables, and is timed the second time. */
export function measureWarm(peer?: string, peerFolder = scratchFolder()): void {
  const home = scratchFolder();
  mkdirSync(peerFolder, { recursive: true });
  runOurs(home);
  if (peer) runPeer(peer, peerFolder);
  const ours = runOurs(home);
  report('The start, with tables ready', ours, peer ? runPeer(peer, peerFolder) : undefined);
}
