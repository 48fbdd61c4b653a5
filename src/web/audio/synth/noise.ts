// White noise that is the same on every run, so that a rendering can be repeated.

/** Fills samples with noise between -1 and 1. The seed is any whole number but 0. */
export function fillWithNoise(samples: Float32Array, seed: number): void {
  // Xorshift: the game's own dice allocate on every draw, which is too slow for audio.
  let state = Math.imul(seed, 0x9e3779b9);
  for (let index = 0; index < samples.length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    samples[index] = state / 2 ** 31;
  }
}

const NOISE_SECONDS = 0.5;
const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A short buffer of noise to loop, made once for each context. */
export function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = buffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    fillWithNoise(buffer.getChannelData(0), 1);
    buffers.set(context, buffer);
  }
  return buffer;
}
