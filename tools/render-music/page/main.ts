// Runs in the browser: renders the app's music and sounds offline, through the app's own code.
import type { GameName } from '../../../src/core/game.js';
import * as audio from '../../../src/web/audio/audio.js';
import { createRateLimit } from '../../../src/web/audio/rate-limit.js';
import { type Passage, perform, PIECES } from '../../../src/web/audio/music/perform.js';
import { notesOf, type Sound } from '../../../src/web/audio/music/sounds.js';
import { createMixer, type Mixer } from '../../../src/web/audio/synth/mixer.js';
import { createSequencer, TICK_SECONDS } from '../../../src/web/audio/synth/sequencer.js';
import { playNote } from '../../../src/web/audio/synth/voice.js';
import { measure, SAMPLE_RATE } from '../measure.js';
import type { Rendering } from '../studio.js';
import { encodeWav } from './wav.js';

declare global {
  interface Window {
    audio: typeof audio;
  }
}

const SOUNDS: readonly Sound[] = [
  { type: 'sow', step: 0, store: false },
  { type: 'sow', step: 5, store: true },
  { type: 'steal' },
  { type: 'bonus' },
  { type: 'sweep' },
  { type: 'slide' },
  { type: 'merge', value: 4 },
  { type: 'merge', value: 2048 },
  { type: 'invalid' },
  { type: 'win' },
  { type: 'end' },
];
const SOUND_SECONDS = 2;
const PILE_UP_SECONDS = 4;
const PILE_UP_GAP = 0.01;
/** The limiter takes a moment to open after it is made. */
const LEAD_IN = 0.25;

interface Mark {
  readonly name: string;
  readonly start: number;
}

let channels: Float32Array[] = [];

// `prepare` returns what to do on each tick. The rendering stops for it, as a timer would live.
async function render(
  seconds: number,
  marks: readonly Mark[],
  prepare: (mixer: Mixer) => (now: number) => void,
): Promise<Rendering> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mixer = createMixer(context);
  Array.from(mixer.setUp);
  const tick = prepare(mixer);
  for (let now = 0; now < seconds - TICK_SECONDS; now += TICK_SECONDS) {
    void context.suspend(now).then(() => {
      tick(now);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const stretches = marks.map((mark, index) => {
    const end = marks[index + 1]?.start ?? seconds;
    const cut = channels.map((all) => all.subarray(mark.start * SAMPLE_RATE, end * SAMPLE_RATE));
    return { ...mark, ...measure(cut) };
  });
  return { ...measure(channels), stretches };
}

function renderPiece(game: GameName, seconds: number, seed: string): Promise<Rendering> {
  const nameOf = ({ section, variation, lead }: Passage): string =>
    `${section}, ${variation}, ${lead}`;
  const marks: Mark[] = [];
  let end = LEAD_IN;
  for (const passage of perform(PIECES[game], seed)) {
    marks.push({ name: nameOf(passage), start: end });
    end += passage.seconds;
    if (end >= seconds) break;
  }
  return render(end, marks, (mixer) =>
    createSequencer(mixer.music, perform(PIECES[game], seed), LEAD_IN),
  );
}

function renderSounds(): Promise<Rendering> {
  const marks = [...SOUNDS.map((sound) => Object.values(sound).join(' ')), 'all at once'].map(
    (name, index) => ({ name, start: LEAD_IN + index * SOUND_SECONDS }),
  );
  const pileUp = LEAD_IN + SOUNDS.length * SOUND_SECONDS;
  return render(pileUp + PILE_UP_SECONDS, marks, (mixer) => {
    const play = (sound: Sound, time: number): void =>
      notesOf(sound).forEach((note) => playNote(mixer.sounds, note, time));
    const mayPlay = createRateLimit();
    const pieces = Object.values(PIECES).map((piece) =>
      createSequencer(mixer.music, perform(piece, 0), pileUp),
    );
    return (now) => {
      for (const tick of pieces) tick();
      const alone = SOUNDS[now / SOUND_SECONDS];
      if (alone) play(alone, now + LEAD_IN);
      if (now < pileUp) return;
      for (let time = now + PILE_UP_GAP; time <= now + TICK_SECONDS; time += PILE_UP_GAP)
        for (const sound of SOUNDS) if (mayPlay(sound.type, time)) play(sound, time);
    };
  });
}

function download(): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([encodeWav(channels, SAMPLE_RATE)]));
  link.download = 'rendering.wav';
  link.click();
}

function playLive(game: GameName): void {
  audio.setVolumes({ music: 1, sounds: 1 });
  audio.setMusic(game);
  let count = 0;
  setInterval(() => audio.playSound(SOUNDS[count++ % SOUNDS.length] ?? { type: 'slide' }), 300);
}

window.audio = audio;
window.studio = { renderPiece, renderSounds, download, playLive };
