// The random source against Java's, and its promises as a value.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDice, randomFrom, seededRandom, type RandomSource } from './random.js';

function ints(source: RandomSource, bound: number, count: number) {
  return Array.from({ length: count }, () => {
    const { value, next } = source.nextInt(bound);
    source = next;
    return value;
  });
}

/** The algorithm as Java's documentation states it, in arithmetic that cannot overflow. */
function plainJavaRandom(seed: bigint) {
  let state = BigInt.asUintN(48, seed ^ 0x5deece66dn);
  const next = (bits: bigint) => {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 0xbn);
    return state >> (48n - bits);
  };
  return {
    double: () => Number((next(26n) << 27n) + next(27n)) / 2 ** 53,
    int(bound: bigint) {
      if ((bound & -bound) === bound) return Number((bound * next(31n)) >> 31n);
      for (;;) {
        const bits = next(31n);
        if (bits - (bits % bound) + bound - 1n < 2n ** 31n) return Number(bits % bound);
      }
    },
  };
}

test('gives the numbers that new Random(42) gives in Java', () => {
  expect(ints(seededRandom(42), 10, 5)).toEqual([0, 3, 8, 4, 0]);
  expect(seededRandom('42').nextDouble().value).toBe(0.7275636800328681);
});

test('equals the stated algorithm for any seed and bound', () => {
  const bound = fc.oneof(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 1, max: 2 ** 31 - 1 }));
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.array(bound), (seed, bounds) => {
      const java = plainJavaRandom(seed);
      let source = seededRandom(seed);
      for (const each of bounds) {
        const whole = source.nextInt(each);
        const fraction = whole.next.nextDouble();
        expect([whole.value, fraction.value]).toEqual([java.int(BigInt(each)), java.double()]);
        source = fraction.next;
      }
    }),
  );
});

test('drawing twice from one source gives the same number, even over a function', () => {
  let calls = 0;
  for (const source of [seededRandom('pebble'), randomFrom(() => ++calls / 10)]) {
    expect(ints(source, 1000, 5)).toEqual(ints(source, 1000, 5));
  }
  expect(calls).toBe(5);
});

test('dice from neighbouring seeds are unrelated', () => {
  const firstRolls = Array.from({ length: 600 }, (_, seed) => createDice(seed).int(2));
  const heads = firstRolls.filter(Boolean).length;
  expect(Math.abs(heads - 300)).toBeLessThan(60);
});
