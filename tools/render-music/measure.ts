// Measures audio: its peak, its loudness as ITU-R BS.1770 defines it, and its clicks.

/** The rate that the loudness filter's coefficients are for. */
export const SAMPLE_RATE = 48_000;

/** The figures for one stretch of audio. */
export interface Measurement {
  /** The largest sample, in dB below full scale. */
  readonly peak: number;
  /** In LUFS, without gating. */
  readonly loudness: number;
  readonly clicks: number;
}

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];
const HEAD_SHELF: Biquad = [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077];
const LOW_CUT: Biquad = [1, -2, 1, -1.99004745, 0.99007225];

/** A jump of 60 dB below full scale counts as a click. */
const SMALLEST_CLICK = 0.001;
const CLICK_WINDOW = 480;
/** How far a click stands above the hiss around it. Noise reaches about 5, a lone jump 13. */
const CLICK_CREST = 8;
const DIFFERENCES = 8;
/** The peak of the eighth difference of a jump of 1. */
const JUMP_GAIN = 35;

function filtered(samples: Float32Array, [b0, b1, b2, a1, a2]: Biquad): Float32Array {
  let first = 0;
  let second = 0;
  return samples.map((input) => {
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    return output;
  });
}

function power(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
}

function largest(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

// Repeated differences remove the tones and leave what is sudden.
function countClicks(samples: Float32Array): number {
  const edges = samples.slice();
  for (let pass = 0; pass < DIFFERENCES; pass++) {
    for (let index = 0; index < edges.length - 1; index++)
      edges[index] = (edges[index + 1] ?? 0) - (edges[index] ?? 0);
  }
  const end = edges.length - DIFFERENCES;
  let clicks = 0;
  for (let index = 0; index < end; index++) {
    const size = Math.abs(edges[index] ?? 0);
    if (size < SMALLEST_CLICK * JUMP_GAIN) continue;
    const from = Math.max(0, index - CLICK_WINDOW / 2);
    const around = edges.subarray(from, Math.min(end, from + CLICK_WINDOW));
    if (size < CLICK_CREST * Math.sqrt(power(around))) continue;
    clicks++;
    index += DIFFERENCES;
  }
  return clicks;
}

/** Measures the channels of one stretch of audio together. */
export function measure(channels: readonly Float32Array[]): Measurement {
  const total = (of: (samples: Float32Array) => number): number =>
    channels.reduce((sum, samples) => sum + of(samples), 0);
  const weighted = total((samples) => power(filtered(filtered(samples, HEAD_SHELF), LOW_CUT)));
  return {
    peak: 20 * Math.log10(Math.max(...channels.map(largest))),
    loudness: 10 * Math.log10(weighted) - 0.691,
    clicks: total(countClicks),
  };
}
