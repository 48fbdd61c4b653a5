// A server as a child process, which can be stopped and started again and never outlives its parent.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

export interface Launch extends SpawnOptions {
  readonly program: string;
  readonly args: readonly string[];
  /** What it prints once it is serving. */
  readonly ready: RegExp;
  /** What ends it at once, with its own children. */
  readonly abort: NodeJS.Signals;
}

export class Child {
  /** All that it has printed since it last started. */
  output = '';
  process: ChildProcess | undefined;

  constructor(public launch: Launch) {}

  start(): Promise<this> {
    const { program, args, ready, abort, ...options } = this.launch;
    const child = spawn(program, args, options);
    const end = (): void => void child.kill(abort);
    process.on('exit', end);
    this.process = child;
    this.output = '';
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout!, child.stderr!]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output += text;
          if (ready.test(this.output)) resolve(this);
        });
      }
      child.on('error', reject).on('close', () => {
        process.off('exit', end);
        reject(new Error(`${program} stopped:\n${this.output}`));
      });
    });
  }

  /** Gives its exit status. */
  async stop(signal = this.launch.abort): Promise<number | null> {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child?.exitCode ?? null;
  }
}
