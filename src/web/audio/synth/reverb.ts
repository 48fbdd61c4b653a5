// A reverb that is quick to set up. Convolving with a whole room's response would hold the main
// thread for 40 ms, so a short burst of noise smears the sound and four fading loops sustain it.
import { fillWithNoise } from './noise.js';

const BURST_SECONDS = 0.1;
const BURST_ENERGY = 0.1;
const LOOP_SECONDS = [0.0671, 0.0797, 0.0893, 0.1013];
/** The time to fade by 60 dB. */
const FADE_SECONDS = 1.9;
/** Each trip round a loop loses what is above this, in hertz, as a wooden room would. */
const DULLING = 3800;
/** Notes below this, in hertz, would only rumble. */
const LOW_CUT = 220;
/** A filter's Q, in dB, with no resonant peak. A peak inside a loop could make it howl. */
const FLAT = -3;

function burst(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(BURST_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  // The noise has a mean square of 1/3, and the arch that shapes it 1/2.
  const level = Math.sqrt((6 * BURST_ENERGY) / length);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    fillWithNoise(samples, side + 2);
    for (let index = 0; index < length; index++)
      samples[index] = (samples[index] ?? 0) * level * Math.sin((Math.PI * index) / length);
  }
  return buffer;
}

/** Sends a stereo reverberation of a mono `input` to `output`. Yields between its steps. */
export function* addReverb(input: AudioNode, output: AudioNode): Generator<void> {
  const { context } = input;
  const buffer = burst(context);
  yield;
  const smeared = input
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: LOW_CUT, Q: FLAT }))
    .connect(new ConvolverNode(context, { buffer, disableNormalization: true }));
  smeared.connect(output);
  for (const delayTime of LOOP_SECONDS) {
    yield;
    const delay = new DelayNode(context, { delayTime });
    smeared.connect(delay).connect(output);
    delay
      .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: DULLING, Q: FLAT }))
      .connect(new GainNode(context, { gain: 0.001 ** (delayTime / FADE_SECONDS) }))
      .connect(delay);
  }
}
