// Checks a student's project: java/TiltsowHarness.java runs its `Board` in a process of its own.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { FailureError, unwrap } from '../../core/result.js';
import { rightEffect, type Call } from '../../lab/call.js';
import { checkBoard, type MethodReport } from '../../lab/check/check-board.js';
import type { Batch, CallResult, StudentBoard } from '../../lab/check/examine.js';
import type { BoardMethod, LabMethod } from '../../lab/lab.js';
import type { Grid } from '../../games/2048/rules/grid.js';
import { killAtExit } from '../children.js';
import { compile, type Compiled, type Project } from './compile.js';
import { QUICK_START, type Jdk } from './jdk.js';

type Message =
  | CallResult
  | { readonly ask: BoardMethod; readonly grid: Grid }
  | { readonly called: readonly BoardMethod[]; readonly isLast: boolean };

interface Jvm {
  readonly child: ChildProcessWithoutNullStreams;
  readonly lines: AsyncIterator<string, undefined>;
  /** Resolves with the end of its stderr. */
  readonly closed: Promise<string>;
}

const JAVA_FLAGS = [
  ...QUICK_START,
  '-Xmx128m',
  '-XX:-OmitStackTraceInFastThrow',
  '-Djava.awt.headless=true',
];
const KEPT_STDERR = 2000;

function callLine({ grid, letter = '-', seed = 0, isSecond = false }: Call): string {
  return `${letter} ${seed} ${isSecond} ${grid.join().replaceAll(',', ' ')}\n`;
}

function standInLine(method: BoardMethod, before: Grid): string {
  const { grid, open = [] } = rightEffect(method, { grid: before });
  return `${[...grid.flat(), ...open.flatMap(({ row, col }) => [row, col])].join(' ')}\n`;
}

/** It starts Java when needed, and again after a call that had to be stopped. */
class Harness implements StudentBoard {
  private jvm: Jvm | undefined;

  constructor(
    private readonly jdk: Jdk,
    private readonly compiled: Compiled,
  ) {}

  async run(
    method: BoardMethod,
    calls: readonly Call[],
    standIns: readonly BoardMethod[],
  ): Promise<Batch> {
    const { child, lines, closed } = (this.jvm ??= this.start());
    child.stdin.write(
      `${[method, calls.length, ...standIns].join(' ')}\n${calls.map(callLine).join('')}`,
    );
    const replies: CallResult[] = [];
    let said = '';
    for (let line; (line = (await lines.next()).value) !== undefined;) {
      // Java's own warnings come on stdout too.
      if (!line.startsWith('{"')) {
        said = `${said}${line}\n`.slice(-KEPT_STDERR);
        continue;
      }
      const message = JSON.parse(line) as Message;
      if ('ask' in message) child.stdin.write(standInLine(message.ask, message.grid));
      else if (!('called' in message)) replies.push(message);
      else {
        if (message.isLast) await this.stop();
        // A call that is being stopped may still answer.
        const count = replies.findIndex((reply) => 'mishap' in reply) + 1 || calls.length;
        return { replies: replies.slice(0, Math.min(count, calls.length)), called: message.called };
      }
    }
    const message = `Java ended while ${method} was being tested.\n${said}${await closed}`.trim();
    throw new FailureError({ code: 'java-ended', message });
  }

  async stop(): Promise<void> {
    const { jvm } = this;
    this.jvm = undefined;
    jvm?.child.kill('SIGKILL');
    await jvm?.closed;
  }

  private start(): Jvm {
    const { classes, mainClass } = this.compiled;
    const child = killAtExit(
      spawn(this.jdk.java, [...JAVA_FLAGS, '-cp', '.', mainClass], { cwd: classes }),
    );
    let stderr = '';
    const keep = (text: string): void => void (stderr = (stderr + text).slice(-KEPT_STDERR));
    child.stderr.setEncoding('utf8').on('data', keep);
    child.on('error', ({ message }) => keep(message));
    // A closed pipe shows as the end of the replies.
    child.stdin.on('error', () => {});
    return {
      child,
      lines: createInterface({ input: child.stdout })[Symbol.asyncIterator](),
      closed: new Promise((resolve) => child.on('close', () => resolve(stderr))),
    };
  }
}

/** Works in a temporary folder, which it removes. Throws a `FailureError` if the project does not compile. */
export async function checkProject(
  jdk: Jdk,
  project: Project,
  onMethod?: (method: LabMethod) => void,
): Promise<MethodReport[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'tiltsow-check-'));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  let harness: Harness | undefined;
  try {
    harness = new Harness(jdk, unwrap(await compile(jdk, project, scratch)));
    return await checkBoard(harness, project.board.source, onMethod);
  } finally {
    await harness?.stop();
    process.off('exit', remove);
    remove();
  }
}
