// A host under load, with its limits on and its load generator on the same machine.
//
//   npm run bench -- host [PART…] [--postgres] [--stored N] [--folder DIR]
//
// The parts are `live` (--games at a move every --pace seconds each), `flat` (--busy games, as fast
// as they are answered) and `fill` (only store the games). --folder keeps the database between runs.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createDice } from '../src/core/random.js';
import { counted } from '../src/core/text.js';
import { formatNumber } from '../src/messages/format.js';
import { fill } from './host/fill.js';
import { startHostProcess, type HostProcess } from './host/process.js';
import { startServices } from './host/services.js';
import { Table } from './host/table.js';
import { megabytes, percentile } from './support/statistics.js';

const SEATED_AT_ONCE = 50;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    postgres: { type: 'boolean', default: false },
    processes: { type: 'string' },
    stored: { type: 'string', default: '0' },
    folder: { type: 'string' },
    games: { type: 'string', default: '2500' },
    pace: { type: 'string', default: '3' },
    busy: { type: 'string', default: '100' },
    'warm-up': { type: 'string', default: '3' },
    seconds: { type: 'string', default: '15' },
  },
});
const seconds = Number(flags.seconds);
const dice = createDice('host');

async function usageOf(hosts: readonly HostProcess[]): Promise<NodeJS.ResourceUsage[]> {
  const asked = hosts.map(({ process: child }) => (child!.send('usage'), once(child!, 'message')));
  return (await Promise.all(asked)).map(([usage]) => usage as NodeJS.ResourceUsage);
}

function microseconds(usages: readonly NodeJS.ResourceUsage[]): number {
  return usages.reduce((sum, usage) => sum + usage.userCPUTime + usage.systemCPUTime, 0);
}

async function seatTables(hosts: readonly HostProcess[], count: number): Promise<Table[]> {
  const addresses = hosts.map(({ address }) => address);
  const tables: Table[] = [];
  const usher = async (): Promise<void> => {
    while (tables.length < count) {
      const table = new Table(addresses, tables.length, dice);
      tables.push(table);
      await table.sitDown();
    }
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
  return tables;
}

/** A `pace` of 0 is flat out. A move that is sent late counts its lateness as delay. */
async function measure(hosts: readonly HostProcess[], games: number, pace: number): Promise<void> {
  const tables = await seatTables(hosts, games);
  const begun = performance.now();
  const from = begun + 1000 * Number(flags['warm-up']);
  const until = from + 1000 * seconds;
  const delays: number[] = [];
  const playing = Promise.all(
    tables.map(async (table) => {
      for (let due = begun + pace * dice.double(); due < until;) {
        if (pace > 0) await sleep(due - performance.now());
        const late = pace > 0 ? Math.max(0, performance.now() - due) : 0;
        const delay = late + (await table.move());
        const at = pace > 0 ? due : performance.now();
        if (at >= from && at < until) delays.push(delay);
        due = pace > 0 ? due + pace : at;
      }
    }),
  );
  await Promise.race([playing, sleep(from - performance.now())]);
  const [before, ownBefore] = [await usageOf(hosts), process.resourceUsage()];
  await playing;
  const [after, ownAfter] = [await usageOf(hosts), process.resourceUsage()];
  for (const table of tables) table.leave();

  const delay = (share: number): string => `${percentile(delays, share).toFixed(1)} ms`;
  const perMove = (used: number): string => `${formatNumber(used / delays.length)} µs`;
  const how = pace > 0 ? `at a move every ${pace / 1000} s each` : 'flat out';
  console.log(`
${counted(games, 'game')} on ${counted(2 * games, 'socket')}, ${how}, for ${seconds} s
  Durable moves     ${formatNumber(delays.length / seconds)} a second
  To the opponent   median ${delay(0.5)}, 99th percentile ${delay(0.99)}, worst ${delay(1)}
  Peak memory       ${after.map(({ maxRSS }) => megabytes(maxRSS)).join(' + ')}
  CPU time a move   host ${perMove(microseconds(after) - microseconds(before))}, generator ${perMove(microseconds([ownAfter]) - microseconds([ownBefore]))}`);
}

/** Each part has new processes, so that its peak of memory is its own. */
async function runPart(part: string, store: readonly string[], processes: number): Promise<void> {
  const node = [...process.execArgv, '--import', new URL('host/probe.js', import.meta.url).href];
  const hosts: HostProcess[] = [];
  try {
    while (hosts.length < processes) {
      const stdio = ['ignore', 'pipe', 'pipe', 'ipc'] as const;
      hosts.push(await startHostProcess([...store, '--trust-proxy'], { node, stdio: [...stdio] }));
    }
    if (part === 'live') await measure(hosts, Number(flags.games), 1000 * Number(flags.pace));
    else await measure(hosts, Number(flags.busy), 0);
  } finally {
    await Promise.all(hosts.map((host) => host.stop('SIGTERM')));
    for (const { output } of hosts)
      process.stderr.write(output.match(/^tiltsow: .*\n/gm)?.join('') ?? '');
  }
}

const parts = positionals.length > 0 ? positionals : ['live', 'flat'];
if (parts.some((part) => !['live', 'flat', 'fill'].includes(part))) {
  throw new Error('The parts are live, flat and fill.');
}
const folder = resolve(flags.folder ?? mkdtempSync(join(tmpdir(), 'tiltsow-')));
mkdirSync(folder, { recursive: true });
const services = flags.postgres ? await startServices(folder) : undefined;
try {
  const database = services?.postgres.url ?? join(folder, 'host.db');
  const store = ['--database', database, ...(services ? ['--redis', services.redis.url] : [])];
  const processes = Number(flags.processes ?? (services ? 2 : 1));
  await fill(database, Number(flags.stored));
  const stored = counted(Number(flags.stored), 'finished game');
  console.log(
    `${services ? 'PostgreSQL and Redis' : 'SQLite'}, ${counted(processes, 'process', 'processes')}, ${stored} stored`,
  );
  for (const part of parts) if (part !== 'fill') await runPart(part, store, processes);
} finally {
  await services?.stop();
  if (!flags.folder) rmSync(folder, { recursive: true });
}
