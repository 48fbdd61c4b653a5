// Standard input as lines or as single keys, from one buffer so that a command can mix the two.

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_Z = '\x1a';
const ESCAPE = '\x1b';
const INTERRUPTED = 130;
/** The most that is read ahead, and so the longest line. */
const MAX_BUFFER = 2 ** 17;
/** How long the rest of an escape sequence may take to follow its first byte. */
const ESCAPE_WAIT_MS = 40;
/** How long Ctrl-C waits for a program that is busy. */
const INTERRUPT_WAIT_MS = 2000;

// oxlint-disable-next-line no-control-regex -- keys arrive as control characters
const NEXT_KEY = /^(?:\x1b(?:\[[\d;]*[@-~]|O[A-Z])|\r\n|[^])/u;
// oxlint-disable-next-line no-control-regex -- as above
const UNFINISHED_KEY = /^\x1b(?:\[[\d;]*|O)?$/;

const KEY_NAMES = new Map([
  ...['[', 'O'].flatMap((form) =>
    Object.entries({ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' }).map(
      ([letter, name]) => [ESCAPE + form + letter, name] as const,
    ),
  ),
  ...Object.entries({ 1: 'home', 4: 'end', 5: 'pageup', 6: 'pagedown' }).map(
    ([digit, name]) => [`${ESCAPE}[${digit}~`, name] as const,
  ),
  ...['\r', '\n', '\r\n'].map((key) => [key, 'enter'] as const),
  ...['\x7f', '\b'].map((key) => [key, 'backspace'] as const),
  [ESCAPE, 'escape'],
  ['\t', 'tab'],
  ['\x15', 'ctrl-u'],
]);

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
    return this.buffer !== '';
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

  /** In raw mode, the next character as typed, or a key's name such as `left` or `enter`. */
  async key(): Promise<string> {
    while (this.buffer === '' && !this.hasEnded) await this.arrival();
    if (UNFINISHED_KEY.test(this.buffer)) await this.arrival(ESCAPE_WAIT_MS);
    const key = this.take(NEXT_KEY.exec(this.buffer)?.[0].length ?? 0);
    if (key === '' || key === CTRL_D) throw new Quit();
    if (key === CTRL_C) throw new Quit(INTERRUPTED);
    return KEY_NAMES.get(key) ?? (/^\p{Cc}/u.test(key) ? 'unknown' : key);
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
    this.buffer += isRaw ? text.replaceAll(CTRL_Z, '') : text;
    if (this.buffer.length >= MAX_BUFFER) process.stdin.pause();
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
  process.stdout.write(question);
  const isEchoed = process.stdin.isTTY && process.stdout.isTTY;
  try {
    const answer = await input.line();
    if (!isEchoed) process.stdout.write(`${printable(answer.slice(0, 200))}\n`);
    return answer;
  } catch (error) {
    process.stdout.write('\n');
    throw error;
  }
}

/** The text with every control character made harmless. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
