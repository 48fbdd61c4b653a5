// Turns one note into WebAudio nodes, which play on the audio thread and then remove themselves.
import { frequencyOf, type Note } from '../score/note.js';
import { noiseBuffer } from './noise.js';
import { type Layer, type Patch, PATCHES } from './patches.js';

/** After this many time constants a fade is 70 dB down, and can be cut without a click. */
const FADED = 8;
const HIGHEST_FREQUENCY = 9000;

/** When a layer starts and stops, on the context's clock. */
interface Span {
  readonly start: number;
  readonly stop: number;
}

function sine(context: BaseAudioContext, frequency: number, span: Span): OscillatorNode {
  const oscillator = new OscillatorNode(context, { frequency });
  oscillator.start(span.start);
  oscillator.stop(span.stop);
  return oscillator;
}

function tone(context: BaseAudioContext, layer: Layer, note: Note, span: Span): Source {
  const frequency = frequencyOf(note.pitch) * layer.ratio;
  const carrier = sine(context, frequency, span);
  if (layer.bite) {
    const depth = new GainNode(context, { gain: frequency * layer.bite.index * note.velocity });
    depth.gain.setTargetAtTime(0, span.start, layer.bite.decay);
    sine(context, frequency, span).connect(depth).connect(carrier.frequency);
  }
  return { player: carrier, output: carrier };
}

interface Source {
  readonly player: AudioScheduledSourceNode;
  readonly output: AudioNode;
}

function noise(context: BaseAudioContext, layer: Layer, note: Note, span: Span): Source {
  const buffer = noiseBuffer(context);
  const player = new AudioBufferSourceNode(context, { buffer, loop: true });
  const frequency = frequencyOf(note.pitch) * layer.ratio;
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: layer.noise });
  // A different stretch of noise each time, so that no two strokes are alike.
  player.start(span.start, span.start % buffer.duration);
  player.stop(span.stop);
  return { player, output: player.connect(band) };
}

function playLayer(output: AudioNode, patch: Patch, layer: Layer, note: Note): Source {
  const { context } = output;
  const peak = note.time + patch.attack;
  const letGo = Math.max(peak, note.time + note.duration);
  const release = Math.min(patch.release, layer.decay);
  const span = {
    start: note.time,
    stop: Math.min(peak + FADED * layer.decay, letGo + FADED * release),
  };
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, note.time)
    .linearRampToValueAtTime(layer.level * note.velocity, peak)
    .setTargetAtTime(0, peak, layer.decay)
    .setTargetAtTime(0, letGo, release);
  const source = (layer.noise ? noise : tone)(context, layer, note, span);
  source.output.connect(envelope).connect(output);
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
    const { player } = playLayer(panner, patch, layer, { ...note, time: origin + note.time });
    player.addEventListener('ended', () => {
      if (--sounding === 0) panner.disconnect();
    });
  }
}
