// Runs the built command as a user would, in a data folder of its own.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { vi } from 'vitest';
import { temporaryFolder } from '../../testing/temporary-folder.js';

/** The command's file. */
export const BIN = fileURLToPath(new URL('../../bin/tiltsow.js', import.meta.url));

const PATIENCE_MS = 120_000;

interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

function startThread() {
  const { port1: port, port2: itsPort } = new MessageChannel();
  const isRunning = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('command-thread.js', import.meta.url), {
    workerData: { port: itsPort, isRunning },
    transferList: [itsPort],
    execArgv: [],
    env: SHARE_ENV,
  });
  worker.unref();
  return { worker, port, isRunning };
}

let thread: ReturnType<typeof startThread> | undefined;

/**
 * Runs `tiltsow ARGS` to its end, in a thread of this process. A test of signals, of real pipes or
 * of two commands at once spawns `BIN` instead.
 */
export function tiltsow(
  args: readonly string[],
  options: { input?: string | Uint8Array; home?: string; cwd?: string } = {},
): Outcome {
  const { input = '', home = temporaryFolder(), cwd = '.' } = options;
  const { worker, port, isRunning } = (thread ??= startThread());
  const former = { cwd: process.cwd(), home: process.env['TILTSOW_HOME'] };
  process.chdir(cwd);
  vi.stubEnv('TILTSOW_HOME', home);
  port.postMessage({ argv: [process.execPath, BIN, ...args], input });
  Atomics.store(isRunning, 0, 1);
  Atomics.notify(isRunning, 0);
  Atomics.wait(isRunning, 0, 1, PATIENCE_MS);
  process.chdir(former.cwd);
  vi.stubEnv('TILTSOW_HOME', former.home);
  const outcome = receiveMessageOnPort(port)?.message as Outcome | undefined;
  if (outcome) return outcome;
  thread = undefined;
  void worker.terminate();
  throw new Error(`"tiltsow ${args.join(' ')}" did not end.`);
}

/** Runs it in a process, for a command that opens SQLite: only its end lets go of the file. */
export function tiltsowProcess(args: readonly string[]): Outcome {
  const env = { ...process.env, TILTSOW_HOME: temporaryFolder() };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    env,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** The objects that a `--json` command printed. */
export function jsonLines<T = Record<string, unknown>>(stdout: string): T[] {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as T);
}
