// Turns one note into WebAudio nodes, which play on the audio thread and then remove themselves.
import { frequencyOf, type Note } from '../music/note.js';
import { noiseBuffer } from './noise.js';
import { type Layer, type Patch, PATCHES } from './patches.js';

/** After this many time constants a fade is 70 dB down, and can be cut without a click. */
const FADED = 8;
const HIGHEST_FREQUENCY = 9000;

/** Starts a layer's tone or noise into `output`, and returns the node to stop it by. */
function startSource(output: AudioNode, layer: Layer, note: Note): AudioScheduledSourceNode {
  const { context } = output;
  const frequency = frequencyOf(note.pitch) * layer.ratio;
  if (layer.noise === undefined) {
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(output);
    tone.start(note.time);
    return tone;
  }
  const buffer = noiseBuffer(context);
  const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: layer.noise });
  noise.connect(band).connect(output);
  // A different stretch of noise each time, so that no two strokes are alike.
  noise.start(note.time, note.time % buffer.duration);
  return noise;
}

function playLayer(output: AudioNode, patch: Patch, layer: Layer, note: Note): EventTarget {
  const { context } = output;
  const peak = note.time + patch.attack;
  const letGo = Math.max(peak, note.time + note.duration);
  const release = Math.min(patch.release, layer.decay);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, note.time)
    .linearRampToValueAtTime(layer.level * note.velocity, peak)
    .setTargetAtTime(0, peak, layer.decay)
    .setTargetAtTime(0, letGo, release);
  envelope.connect(output);
  const source = startSource(envelope, layer, note);
  source.stop(Math.min(peak + FADED * layer.decay, letGo + FADED * release));
  return source;
}

/** Plays a note into `output`, with its time counted from `origin` on the context's clock. */
export function playNote(output: AudioNode, note: Note, origin: number): void {
  const patch = PATCHES[note.instrument];
  const layers = patch.layers.filter(
    ({ ratio }) => frequencyOf(note.pitch) * ratio < HIGHEST_FREQUENCY,
  );
  const panner = new StereoPannerNode(output.context, { pan: note.pan });
  panner.connect(output);
  let sounding = layers.length;
  for (const layer of layers) {
    const source = playLayer(panner, patch, layer, { ...note, time: origin + note.time });
    source.addEventListener('ended', () => {
      if (--sounding === 0) panner.disconnect();
    });
  }
}
