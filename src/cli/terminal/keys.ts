// What a terminal sends for keys, as key presses.
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';

/** How long the rest of an escape sequence may take to follow its first byte. */
const ESCAPE_WAIT_MS = 40;
/** The same key again within this time is a double press, or a key held down. */
const REPEAT_MS = 350;

const NAMED = new Set(
  'up down left right home end pageup pagedown enter backspace escape tab'.split(' '),
);

/** The letter keys, row by row, on each layout. The Greek one has no letter on `q`. */
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const LAYOUTS = ['йцукенгшщзфывапролдячсмить', 'qςερτυθιοπασδφγηξκλζχψωβνμ'];

/** In lower case, with each Russian or Greek letter as the Latin one on the same key. */
export function latinKeys(text: string): string {
  return text.replace(/\p{L}/gu, (typed) => {
    const letter = typed.toLowerCase();
    return LATIN[Math.max(...LAYOUTS.map((layout) => layout.indexOf(letter)))] ?? letter;
  });
}

export interface Press {
  /** The character as typed, or a name such as `left`, `enter` or `ctrl-c`. */
  readonly key: string;
  /** True just after a press of the same key. Keys that arrive together were pasted, and are not. */
  readonly isRepeat: boolean;
}

function nameOf({ name = '', sequence = '', ctrl }: Key): string {
  if (name === 'return') return 'enter';
  if (NAMED.has(name)) return name;
  if (ctrl) return `ctrl-${name}`;
  return /^\p{Cc}/u.test(sequence) ? 'unknown' : sequence;
}

/** Returns a function to call with each piece of raw input, and the time at which it came. */
export function decodeKeys(onPress: (press: Press) => void): (text: string, time: number) => void {
  const stream = new PassThrough();
  let now = 0;
  let last = { key: '', time: 0 };
  const emit = (key: string): void => {
    onPress({ key, isRepeat: key === last.key && now > last.time && now - last.time < REPEAT_MS });
    last = { key, time: now };
  };
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stream.on('keypress', (_: unknown, key: Key & { code?: string }) => {
    // Node takes Escape and a key right after it for Alt and that key.
    const [, escapes = '', rest] = (!key.code && /^(\p{Cc}+)(.)$/su.exec(key.sequence!)) || [];
    for (const _escape of escapes) emit('escape');
    emit(nameOf({ ...key, sequence: rest ?? key.sequence }));
  });
  return (text, time) => {
    now = time;
    stream.emit('data', text.replaceAll('\r\n', '\r'));
  };
}
