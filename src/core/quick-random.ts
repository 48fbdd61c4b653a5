// Random numbers for hot loops, where the game's dice, which allocate on every roll, are too slow.

/** Numbers from 0 up to 1, by xorshift from a seed that is not 0. */
export function quickRandom(seed: number): () => number {
  const state = Int32Array.of(seed);
  return () => {
    let bits = state[0]!;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    state[0] = bits;
    return (Math.imul(bits, 0x2c1b3c6d) >>> 2) / 2 ** 30;
  };
}
