// Seeded random numbers that equal java.util.Random's, as immutable values.

export interface Draw {
  readonly value: number;
  readonly next: RandomSource;
}

/** A random source is a value: drawing from the same one twice gives the same number. */
export interface RandomSource {
  /** A whole number from 0 to `bound - 1`. */
  nextInt(bound: number): Draw;
  /** A number from 0 up to, but not including, 1. */
  nextDouble(): Draw;
}

/** A whole number seeds as in Java; any other text is hashed first. */
export type Seed = string | number | bigint;

const MULTIPLIER = 0x5deece66d;
const INCREMENT = 0xb;
const HALF = 2 ** 24;
const MULTIPLIER_HIGH = Math.floor(MULTIPLIER / HALF);
const MULTIPLIER_LOW = MULTIPLIER % HALF;

/** One more than the largest state. */
export const RANDOM_STATES = 2 ** 48;

// Multiplying in 24-bit halves keeps every product exact in a double.
function advance(state: number): number {
  const high = Math.floor(state / HALF);
  const low = state - high * HALF;
  const lowSum = low * MULTIPLIER_LOW + INCREMENT;
  const carry = Math.floor(lowSum / HALF);
  const highSum = high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + carry;
  return (highSum - Math.floor(highSum / HALF) * HALF) * HALF + (lowSum - carry * HALF);
}

/** The 48-bit generator of `java.util.Random`. */
export class JavaRandom implements RandomSource {
  constructor(readonly state: number) {}

  nextInt(bound: number): Draw {
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    for (let state = advance(this.state); ; state = advance(state)) {
      const bits = Math.floor(state / 2 ** 17);
      const value = isPowerOfTwo ? Math.floor((bits / 2 ** 31) * bound) : bits % bound;
      // Java draws again when the number falls in the last, partial run of `bound` values.
      if (isPowerOfTwo || bits - value + bound <= 2 ** 31)
        return { value, next: new JavaRandom(state) };
    }
  }

  nextDouble(): Draw {
    const first = advance(this.state);
    const second = advance(first);
    const bits = Math.floor(first / 2 ** 22) * 2 ** 27 + Math.floor(second / 2 ** 21);
    return { value: bits / 2 ** 53, next: new JavaRandom(second) };
  }
}

// 64-bit FNV-1a over UTF-8. Records store their seed as text, so this can never change.
function hashText(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash;
}

/** The source that `new Random(seed)` gives in Java. */
export function seededRandom(seed: Seed): RandomSource {
  if (typeof seed !== 'string' && typeof seed !== 'bigint' && !Number.isFinite(seed))
    throw new RangeError(`A seed is a number or text, not ${String(seed)}.`);
  const text = String(seed);
  const whole = /^[+-]?\d+$/.test(text) ? BigInt(text) : hashText(text);
  return new JavaRandom(Number(BigInt.asUintN(48, whole ^ BigInt(MULTIPLIER))));
}

/** A source over a function such as `Math.random`. It remembers its draws, so undo cannot re-roll. */
export function randomFrom(generate: () => number): RandomSource {
  let drawn: Draw | undefined;
  const nextDouble = (): Draw => (drawn ??= { value: generate(), next: randomFrom(generate) });
  return {
    nextDouble,
    nextInt(bound: number): Draw {
      const { value, next } = nextDouble();
      return { value: Math.floor(value * bound), next };
    },
  };
}

/** Random numbers drawn one after another, for code that never needs to go back. */
export interface Dice {
  int(bound: number): number;
  double(): number;
}

/** Dice whose rolls are unrelated even for neighbouring seeds, unlike Java's first draws. */
export function createDice(seed: Seed): Dice {
  let source = seededRandom(`${seed} dice`);
  const take = ({ value, next }: Draw): number => {
    source = next;
    return value;
  };
  return { int: (bound) => take(source.nextInt(bound)), double: () => take(source.nextDouble()) };
}
