// A command that plays in a match: it reads a position a line, and answers a pit a line.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setImmediate as breathe, setTimeout as delay } from 'node:timers/promises';
import * as v from 'valibot';
import { fail, FailureError, ok, type Failure, type Result } from '../../../../core/result.js';
import { quote } from '../../../../core/text.js';
import { killAtExit } from '../../../../node/children.js';
import { ignoring } from '../../../../node/disk-errors.js';
import { boundedLines } from '../../../io/input.js';

const START_MS = 2000;
const GOODBYE_MS = 1000;
const KEPT_STDERR_LINES = 200;
/** A shell's, for a program that may not be run or is not there. */
const CANNOT_START = [126, 127];
const IS_WINDOWS = process.platform === 'win32';

const ANSWER_SCHEMA = v.pipe(
  v.string(),
  // As a game's `move` command prints it without `--json`.
  v.transform((line) => /^Pit (\d)\b/.exec(line)?.[1] ?? line),
  v.parseJson(),
  v.union([
    v.number(),
    v.pipe(
      v.object({ pit: v.number() }),
      v.transform(({ pit }) => pit),
    ),
  ]),
);

interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly lines: AsyncIterator<string | null, void>;
  /** Resolves with how it ended. */
  readonly closed: Promise<string>;
}

/** The shell, and all that it started. */
function killTree({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else ignoring(['ESRCH', 'EPERM'], () => process.kill(-pid, 'SIGKILL'));
}

/** What `work` gives, or undefined if `ms` pass first. */
async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, delay(ms, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

async function* filledLines(stream: Readable): AsyncGenerator<string | null, void> {
  for await (const line of boundedLines(stream)) if (line?.trim() !== '') yield line;
}

/** It runs from its first move until it is stopped, and starts again if it is asked again. */
export class Bot {
  hasAnswered = false;
  private running: Running | undefined;
  /** In its latest run, a line was waiting before the position was sent. */
  private isOutOfStep = false;
  /** The start of what it wrote on stderr before it ever answered. */
  private readonly firstWords: string[] = [];

  constructor(
    private readonly command: string,
    /** Named if the command cannot start, since it may be one of them mistyped. */
    private readonly levels: readonly string[],
    private readonly seconds: number,
    private readonly env: Record<string, string>,
    private readonly onStderr: (line: string) => void,
  ) {}

  /** Throws if the command cannot start at all. */
  async choose(position: string): Promise<Result<number>> {
    const isStarted = this.running !== undefined;
    const running = (this.running ??= this.start());
    const next = running.lines.next();
    if (isStarted && (await Promise.race([next, breathe()]))?.done === false)
      this.isOutOfStep = true;
    running.child.stdin.write(`${position}\n`);
    const answer = await within(
      1000 * this.seconds + (isStarted ? 0 : START_MS),
      next.then((line) => (line.done ? this.crashOf(running) : this.pitOf(line.value))),
    );
    const advice = 'Was the answer flushed, and ended with a newline?';
    return answer ?? fail('stalled', `gave no answer in ${this.seconds} s. ${advice}`);
  }

  /** Its latest forfeit, with what is known of the cause. */
  explain(forfeit: Failure): Failure {
    if (!this.isOutOfStep) return forfeit;
    const message = `printed more than one line for a position, and then ${forfeit.message}`;
    return { ...forfeit, message };
  }

  /** Ends its input, and with `isPatient` gives it a moment to end by itself. */
  async stop(isPatient = false): Promise<void> {
    if (!this.running) return;
    const { child, closed } = this.running;
    this.running = undefined;
    child.stdin.end();
    if (isPatient) await within(GOODBYE_MS, closed);
    if (child.exitCode === null && child.signalCode === null) killTree(child);
    child.stdout.destroy();
    await within(GOODBYE_MS, closed);
    child.stderr.destroy();
  }

  private pitOf(line: string | null): Result<number> {
    this.hasAnswered = true;
    if (line === null) return fail('bad-answer', 'answered with a line that is far too long');
    const pit = v.safeParse(ANSWER_SCHEMA, line.trim());
    return pit.success
      ? ok(pit.output)
      : fail('bad-answer', `answered ${quote(line)}, which is no pit. Print all else on stderr`);
  }

  private async crashOf({ child, closed }: Running): Promise<Result<number>> {
    const ending = await closed;
    if (this.hasAnswered || (child.pid && !CANNOT_START.includes(child.exitCode ?? 0)))
      return fail('crashed', ending);
    const message = `${quote(this.command)} is neither a level nor a command that can start. The levels are ${this.levels.join(', ')}.`;
    throw new FailureError({ code: 'cannot-start', message });
  }

  /** A bot that fails the same way at every start is heard once. */
  private async relay(stderr: Readable): Promise<void> {
    let count = 0;
    for await (const read of boundedLines(stderr)) {
      const line = read ?? '(a line that is far too long)';
      if (!this.hasAnswered && count < KEPT_STDERR_LINES) {
        const isRepeat = this.firstWords[count] === line;
        this.firstWords[count++] = line;
        if (isRepeat) continue;
      }
      this.onStderr(line);
    }
  }

  private start(): Running {
    const env = { ...process.env, ...this.env };
    // Detached, it leads a group of processes that can be killed as one.
    const child = spawn(this.command, { shell: true, detached: !IS_WINDOWS, env });
    killAtExit(child, () => killTree(child));
    child.once('exit', () => killTree(child));
    this.isOutOfStep = false;
    // It fails only when `stop` cuts it short.
    const relayed = this.relay(child.stderr).catch(() => {});
    child.on('error', ({ message }) => this.onStderr(message));
    // A closed pipe shows as the end of the answers.
    child.stdin.on('error', () => {});
    const closed = new Promise<string>((resolve) => {
      child.on('close', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`),
      );
    });
    return { child, lines: filledLines(child.stdout), closed: relayed.then(() => closed) };
  }
}
