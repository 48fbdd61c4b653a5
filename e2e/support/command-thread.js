// Runs the built command again and again in one thread, so that its modules load only once. Each
// run gets arguments and streams as a process would, and ends when nothing is left to do.
import { Readable } from 'node:stream';
import { receiveMessageOnPort, workerData } from 'node:worker_threads';

const MAIN = new URL('../../dist/src/cli/main.js', import.meta.url);
const PIPE_BYTES = 2 ** 16;
/** Node's status for a program whose top-level `await` never ends. */
const UNSETTLED_AWAIT = 13;

/** `isRunning[0]` is 1 from when a request is on `port` until its outcome is. */
const { port, isRunning } = workerData;

let runs = 0;
/** What the current run has printed, and its status once it has called `process.exit`. */
let outcome;
let hasMainEnded;
/** What a run started that would not keep a process alive, and so must be stopped at its end. */
const threads = [];
const timers = [];

for (const name of ['setTimeout', 'setInterval']) {
  const set = globalThis[name];
  globalThis[name] = (...args) => timers[timers.push(set(...args)) - 1];
}

for (const name of ['stdout', 'stderr']) {
  process[name]._writev = (writes, done) => {
    if (outcome.status === undefined) for (const { chunk } of writes) outcome[name] += chunk;
    done();
  };
}

function* chunksOf(bytes) {
  for (let start = 0; start < bytes.length; start += PIPE_BYTES)
    yield bytes.subarray(start, start + PIPE_BYTES);
}

function start({ argv, input }) {
  outcome = { status: undefined, stdout: '', stderr: '' };
  hasMainEnded = false;
  process.argv = argv;
  process.exitCode = undefined;
  const stdin = Readable.from(chunksOf(Buffer.from(input)), { objectMode: false });
  Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
  // A new address makes the entry point run again. What it imports stays loaded.
  import(`${MAIN.href}?run=${runs++}`).then(() => (hasMainEnded = true), crash);
}

function crash(error) {
  process.stderr.write(`${error?.stack ?? error}\n`);
  outcome.status ??= 1;
}

/** Does what the end of a process would do, and then waits for the next request. */
async function finishAndWait() {
  outcome.status ??= process.exitCode ?? (hasMainEnded ? 0 : UNSETTLED_AWAIT);
  for (const listener of process.rawListeners('exit'))
    if (!ownListeners.includes(listener)) listener.call(process, outcome.status);
  for (const timer of timers.splice(0)) clearTimeout(timer);
  await Promise.all(threads.splice(0).map((thread) => thread.terminate()));
  for (const event of process.eventNames())
    for (const listener of process.rawListeners(event))
      if (!ownListeners.includes(listener)) process.off(event, listener);
  process.stdout.removeAllListeners('error');
  port.postMessage(outcome);
  Atomics.store(isRunning, 0, 0);
  Atomics.notify(isRunning, 0);
  waitForRequest();
}

function waitForRequest() {
  Atomics.wait(isRunning, 0, 0);
  // In a turn of its own: a run that never needs the event loop would not see it empty again.
  setImmediate(start, receiveMessageOnPort(port).message);
}

process.exit = (status = process.exitCode ?? 0) => {
  outcome.status ??= status;
  throw new Error('The command has exited.');
};
process.on('worker', (thread) => threads.push(thread));
process.on('uncaughtException', crash);
process.on('beforeExit', () => void finishAndWait());
const ownListeners = process.eventNames().flatMap((event) => process.rawListeners(event));
waitForRequest();
