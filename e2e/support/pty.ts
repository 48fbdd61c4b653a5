// Runs the built command on a real pseudo-terminal, through Python's standard library.
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { BIN } from './command.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

const SHELL = fileURLToPath(new URL('pty-shell.py', import.meta.url));
const PATIENCE = { timeout: 60_000, interval: 10 };
const ESCAPE = '\x1b';

/** False on Windows and without Python 3; tests that need a pseudo-terminal then skip. */
export const hasPty = spawnSync('python3', ['-c', 'import termios']).status === 0;
if (!hasPty) {
  const message = 'The pseudo-terminal tests need python3 on the PATH, on Linux or macOS.';
  if (process.env['CI'] === 'true') throw new Error(message);
  process.stderr.write(`\n*** SKIPPED: ${message} ***\n\n`);
}

/** What a terminal sends for the keys that have no letter. */
export const KEYS = {
  up: `${ESCAPE}[A`,
  down: `${ESCAPE}[B`,
  right: `${ESCAPE}[C`,
  left: `${ESCAPE}[D`,
  enter: '\r',
  escape: ESCAPE,
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

/** How the command paused or ended, and whether the terminal was left usable. */
export interface Halt {
  readonly stopped?: true;
  readonly status?: number;
  readonly cooked: boolean;
}

/** The command on its pseudo-terminal. */
export interface Pty {
  /** Everything written so far, escape sequences included. */
  output(): string;
  /** The text on the full screen; outside it, all the text that has been printed there. */
  screen(): string;
  type(text: string): void;
  resize(columns: number, rows: number): void;
  signal(name: NodeJS.Signals): void;
  /** Continues a stopped command, as `fg` does. */
  foreground(): void;
  /** Waits until the screen shows this, and returns the screen. */
  sees(expected: string | RegExp): Promise<string>;
  /** Waits for the next pause, or the end. */
  halts(): Promise<Halt>;
}

/** The text on the full screen; outside it, all that has been printed, with long lines whole. */
function textOf({ buffer: { active } }: xterm.Terminal): string {
  let text = '';
  for (let row = 0; row < active.length; row++) {
    const line = active.getLine(row)!;
    text += (row === 0 || line.isWrapped ? '' : '\n') + line.translateToString(true);
  }
  return text.replace(/\n+$/, '');
}

/** Starts `tiltsow ARGS` on an 80×24 terminal, and ends it with the current test. */
export function startInPty(
  args: readonly string[],
  { home = temporaryFolder(), env = {} }: { home?: string; env?: Record<string, string> } = {},
): Pty {
  const shell = spawn('python3', [SHELL, '80', '24', process.execPath, BIN, ...args], {
    env: { ...process.env, TERM: 'xterm-256color', NO_COLOR: '', TILTSOW_HOME: home, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = new Promise((resolve) => shell.on('close', resolve));
  shell.stdin.on('error', () => {});
  onTestFinished(async () => {
    shell.stdin.end();
    await closed;
  });

  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const halts: Halt[] = [];
  let output = '';
  createInterface({ input: shell.stdout }).on('line', (line) => {
    const event = JSON.parse(line) as Halt | { output: string };
    if ('output' in event) {
      output += event.output;
      emulator.write(event.output);
    } else emulator.write('', () => halts.push(event));
  });
  const request = (value: object): void => void shell.stdin.write(`${JSON.stringify(value)}\n`);
  const waitFor = <T>(what: string, find: () => T | undefined): Promise<T> =>
    vi.waitFor(() => {
      const found = find();
      if (found === undefined) throw new Error(`Waited for ${what}, but saw:\n${textOf(emulator)}`);
      return found;
    }, PATIENCE);

  return {
    output: () => output,
    screen: () => textOf(emulator),
    type: (text) => request({ type: text }),
    resize: (columns, rows) => {
      emulator.resize(columns, rows);
      request({ resize: [columns, rows] });
    },
    signal: (name) => request({ signal: name }),
    foreground: () => request({ fg: true }),
    halts: () => waitFor('the command to pause or end', () => halts.shift()),
    sees: (expected) =>
      waitFor(String(expected), () => {
        const text = textOf(emulator);
        const isShown =
          typeof expected === 'string' ? text.includes(expected) : expected.test(text);
        return isShown ? text : undefined;
      }),
  };
}
