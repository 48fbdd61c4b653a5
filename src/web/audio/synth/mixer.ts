// The mixing desk: a fader each for music and sounds, one shared reverb, and a limiter.
import { addReverb } from './reverb.js';

const MUSIC_REVERB = 0.5;
const SOUND_REVERB = 0.14;
/** Takes back most of the gain that a compressor node adds by itself, to leave headroom. */
const LIMITER_TRIM = 0.85;

export interface Mixer {
  readonly music: GainNode;
  readonly sounds: GainNode;
  readonly master: GainNode;
  /** The reverb's set-up, in steps short enough to run between frames. Until then the mix is dry. */
  readonly setUp: Iterable<void>;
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
  const trim = new GainNode(context, { gain: LIMITER_TRIM });
  master.connect(limiter).connect(trim).connect(context.destination);
  const reverb = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' });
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
