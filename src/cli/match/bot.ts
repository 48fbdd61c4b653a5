// A command that plays in a match: it reads a position a line, and answers a pit a line.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import * as v from 'valibot';
import { fail, FailureError, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { LEVELS } from '../../engines/mancala/service.js';
import { formatPosition } from '../../games/mancala/notation.js';
import type { Position } from '../../games/mancala/position.js';
import { killAtExit } from '../../node/children.js';
import { except } from '../../node/disk-errors.js';
import { boundedLines } from '../io/input.js';

const START_MS = 2000;
const GOODBYE_MS = 1000;
const KEPT_STDERR = 2000;
/** A shell's, for a program that may not be run or is not there. */
const CANNOT_START = [126, 127];
const IS_WINDOWS = process.platform === 'win32';

const ANSWER_SCHEMA = v.pipe(
  v.string(),
  // As `mancala move` prints it without `--json`.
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
  readonly lines: AsyncIterator<string | null, undefined>;
  /** Resolves with how it ended. */
  readonly closed: Promise<string>;
}

/** The shell, and all that it started. */
function killTree({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else except(['ESRCH', 'EPERM'], () => process.kill(-pid, 'SIGKILL'));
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

/** It runs from its first move until it is stopped, and starts again if it is asked again. */
export class Bot {
  /** The end of what its latest run wrote there. */
  stderr = '';
  private running: Running | undefined;
  private hasAnswered = false;

  constructor(
    private readonly command: string,
    private readonly seconds: number,
    private readonly env: Record<string, string>,
  ) {}

  /** Throws if the command cannot start at all. */
  async choose(position: Position): Promise<Result<number>> {
    const ms = 1000 * this.seconds + (this.running ? 0 : START_MS);
    const running = (this.running ??= this.start());
    running.child.stdin.write(`${formatPosition(position)}\n`);
    const answer = await within(ms, this.answerOf(running));
    return answer ?? fail('stalled', `gave no answer in ${this.seconds} s`);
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

  private async answerOf({ child, lines, closed }: Running): Promise<Result<number>> {
    for (let line; (line = (await lines.next()).value) !== undefined;) {
      if (line === null) return fail('bad-answer', 'answered with a line that is far too long');
      if (line.trim() === '') continue;
      this.hasAnswered = true;
      const pit = v.safeParse(ANSWER_SCHEMA, line.trim());
      return pit.success
        ? ok(pit.output)
        : fail('bad-answer', `answered ${quote(line)}, which is no pit`);
    }
    const ending = await closed;
    if (this.hasAnswered || (child.pid && !CANNOT_START.includes(child.exitCode ?? 0)))
      return fail('crashed', ending);
    const message = `${quote(this.command)} is neither a level nor a command that can start. The levels are ${LEVELS.join(', ')}.\n${this.stderr}`;
    throw new FailureError({ code: 'cannot-start', message: message.trim() });
  }

  private start(): Running {
    const env = { ...process.env, ...this.env };
    // Detached, it leads a group of processes that can be killed as one.
    const child = spawn(this.command, { shell: true, detached: !IS_WINDOWS, env });
    killAtExit(child, () => killTree(child));
    child.once('exit', () => killTree(child));
    this.stderr = '';
    const keep = (text: string): void =>
      void (this.stderr = (this.stderr + text).slice(-KEPT_STDERR));
    child.stderr.setEncoding('utf8').on('data', keep);
    child.on('error', ({ message }) => keep(message));
    // A closed pipe shows as the end of the answers.
    child.stdin.on('error', () => {});
    const closed = new Promise<string>((resolve) => {
      child.on('close', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`),
      );
    });
    return { child, lines: boundedLines(child.stdout), closed };
  }
}
