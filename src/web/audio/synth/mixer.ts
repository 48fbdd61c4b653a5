// The mixing desk: a fader each for music and sounds, one shared reverb, and a limiter.
import { fillWithNoise } from './noise.js';

const REVERB_SECONDS = 1.8;
const REVERB_PRE_DELAY = 0.015;
const MUSIC_REVERB = 0.5;
const SOUND_REVERB = 0.14;

/** Where to play into. */
export interface Mixer {
  readonly music: GainNode;
  readonly sounds: GainNode;
  /** Fades everything at once. */
  readonly master: GainNode;
  /** The reverb's set-up, in steps short enough to run between frames. Until then the mix is dry. */
  readonly setUp: Iterable<void>;
}

// Noise that fades by 60 dB and grows duller as it does, like a wooden room.
function roomResponse(context: BaseAudioContext, seed: number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(REVERB_SECONDS * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  const first = Math.round(REVERB_PRE_DELAY * sampleRate);
  fillWithNoise(samples.subarray(first), seed);
  const fade = 0.001 ** (1 / samples.length);
  const dulling = 0.15 ** (1 / samples.length);
  // This level gives the response about unit gain in the middle of the range, at any sample rate.
  let level = Math.sqrt((6 * Math.log(1000)) / samples.length);
  let brightness = Math.min(1, 20_000 / sampleRate);
  let smoothed = 0;
  for (let index = first; index < samples.length; index++) {
    smoothed += brightness * ((samples[index] ?? 0) - smoothed);
    samples[index] = smoothed * level;
    level *= fade;
    brightness *= dulling;
  }
  return buffer;
}

function* addReverb(input: AudioNode, output: AudioNode): Generator<void> {
  const { context } = input;
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  sides.connect(output);
  for (const side of [0, 1]) {
    const buffer = roomResponse(context, side + 2);
    yield;
    const room = new ConvolverNode(context, { buffer, disableNormalization: true });
    input.connect(room).connect(sides, 0, side);
    yield;
  }
}

/** Builds the mixer on a context, live or offline, with every fader up. */
export function createMixer(context: BaseAudioContext): Mixer {
  const master = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -4,
    knee: 0,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  master.connect(limiter).connect(context.destination);
  // Low notes stay out of the reverb, where they would only rumble.
  const reverb = new BiquadFilterNode(context, {
    type: 'highpass',
    frequency: 220,
    Q: -3,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  const fader = (send: number): GainNode => {
    const node = new GainNode(context);
    node.connect(master);
    node.connect(new GainNode(context, { gain: send })).connect(reverb);
    return node;
  };
  return {
    music: fader(MUSIC_REVERB),
    sounds: fader(SOUND_REVERB),
    master,
    setUp: addReverb(reverb, master),
  };
}

/** Moves a level to a new value without a click. It is nearly there after `seconds`. */
export function glide(node: GainNode, level: number, seconds: number): void {
  node.gain.setTargetAtTime(level, node.context.currentTime, seconds / 4);
}
