// Standard input as lines or, in raw mode, as single keys.
import { print, write } from '../io/output.js';
import { decodeKeys, type Press } from './keys.js';

const CTRL_C = '\x03';
const CTRL_Z = '\x1a';
const INTERRUPTED = 130;
/** The most that is read ahead, and so the longest line. */
const MAX_BUFFER = 2 ** 17;
/** How long Ctrl-C waits for a program that is busy. */
const INTERRUPT_WAIT_MS = 2000;

/** Thrown to unwind a command when the person leaves, or its input runs out. */
export class Quit extends Error {
  constructor(readonly exitCode = 0) {
    super('The input has ended.');
  }
}

/** Runs an interactive command to its end, which a `Quit` also is. */
export async function untilQuit(run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    if (error.exitCode !== 0) process.exitCode = error.exitCode;
  }
}

/** Reads stdin until `close`. Both ways of reading throw `Quit` at its end. */
export class Input {
  private buffer = '';
  private hasEnded = false;
  private wake = (): void => {};
  private readonly presses: Press[] = [];
  private readonly decode = decodeKeys((press) => {
    this.presses.push(press);
    this.wake();
  });

  constructor() {
    const end = (): void => {
      this.hasEnded = true;
      this.wake();
    };
    process.stdin.setEncoding('utf8').on('end', end).on('error', end);
    process.stdin.on('data', (text: string) => this.receive(text));
  }

  /** True when something has been typed and not yet read. */
  get isWaiting(): boolean {
    return this.buffer !== '' || this.presses.length > 0;
  }

  /** The next line, without its ending. */
  async line(): Promise<string> {
    while (!this.buffer.includes('\n') && !this.hasEnded && this.buffer.length < MAX_BUFFER) {
      await this.arrival();
    }
    if (this.buffer === '') throw new Quit();
    const length = this.buffer.indexOf('\n') + 1 || this.buffer.length;
    return this.take(length).replace(/\r?\n$/, '');
  }

  /** In raw mode, the next key. */
  async key(): Promise<Press> {
    // What was typed ahead, before raw mode began.
    if (this.buffer !== '') this.decode(this.take(this.buffer.length), 0);
    while (this.presses.length === 0 && !this.hasEnded) await this.arrival();
    const press = this.presses.shift();
    if (!press || press.key === 'ctrl-d') throw new Quit();
    if (press.key === 'ctrl-c') throw new Quit(INTERRUPTED);
    return press;
  }

  /** Drops keys until none has come for a while. Ctrl-C is still obeyed. */
  async drain(quietMs: number): Promise<void> {
    do {
      while (this.isWaiting) await this.key();
      await this.arrival(quietMs);
    } while (this.isWaiting);
  }

  /** Lets the program end although stdin is still open. */
  close(): void {
    process.stdin.destroy();
  }

  private receive(text: string): void {
    const { isRaw } = process.stdin;
    if (isRaw && text.includes(CTRL_C)) {
      setTimeout(() => process.exit(INTERRUPTED), INTERRUPT_WAIT_MS).unref();
    }
    // A terminal would signal the whole job, which may include an `npx` or a script around us.
    if (isRaw && text.includes(CTRL_Z) && process.platform !== 'win32') process.kill(0, 'SIGTSTP');
    if (isRaw) {
      this.decode(this.take(this.buffer.length) + text.replaceAll(CTRL_Z, ''), performance.now());
    } else this.buffer += text;
    if (this.buffer.length + this.presses.length >= MAX_BUFFER) process.stdin.pause();
    this.wake();
  }

  private take(length: number): string {
    const taken = this.buffer.slice(0, length);
    this.buffer = this.buffer.slice(length);
    return taken;
  }

  private arrival(timeoutMs?: number): Promise<void> {
    process.stdin.resume();
    return new Promise((resolve) => {
      const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Prints a prompt and reads the answer. No terminal echoes a piped answer, so this does. */
export async function prompt(input: Input, question: string): Promise<string> {
  write(process.stdout, question);
  const isEchoed = process.stdin.isTTY && process.stdout.isTTY;
  try {
    const answer = await input.line();
    if (!isEchoed) print(answer.slice(0, 200));
    return answer;
  } catch (error) {
    print();
    throw error;
  }
}
