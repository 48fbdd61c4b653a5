// How each instrument sounds, as data: a few sine tones and a breath of noise under one envelope.
import type { Instrument } from '../music/note.js';

/** One ingredient of a sound. It fades by a factor of e every `decay` seconds. */
export interface Layer {
  /** Its frequency, as a multiple of the note's. */
  readonly ratio: number;
  readonly level: number;
  readonly decay: number;
  /** Makes it a band of noise with this sharpness (Q), in place of a tone. */
  readonly noise?: number;
}

/** An instrument. `attack` is the time to full level, `release` the fade once a note is let go. */
export interface Patch {
  readonly attack: number;
  readonly release: number;
  readonly layers: readonly Layer[];
}

export const PATCHES: Record<Instrument, Patch> = {
  // A tine is a clamped bar: its overtone lies near six times the note, and dies at once.
  kalimba: {
    attack: 0.004,
    release: 0.25,
    layers: [
      { ratio: 1, level: 0.26, decay: 0.5 },
      { ratio: 2, level: 0.035, decay: 0.18 },
      { ratio: 5.9, level: 0.04, decay: 0.045 },
      { ratio: 1.5, level: 0.12, decay: 0.012, noise: 2 },
    ],
  },
  // The upper partials carry the bass on a phone's speaker, which cannot play the lowest.
  bass: {
    attack: 0.01,
    release: 0.14,
    layers: [
      { ratio: 1, level: 0.19, decay: 0.8 },
      { ratio: 2, level: 0.08, decay: 0.4 },
      { ratio: 3, level: 0.025, decay: 0.2 },
    ],
  },
  shaker: {
    attack: 0.014,
    release: 0.03,
    layers: [{ ratio: 4, level: 0.12, decay: 0.03, noise: 2.5 }],
  },
  flute: {
    attack: 0.14,
    release: 0.16,
    layers: [
      { ratio: 1, level: 0.1, decay: 4 },
      { ratio: 2.003, level: 0.016, decay: 3 },
      { ratio: 3, level: 0.007, decay: 2 },
      { ratio: 2, level: 0.04, decay: 0.5, noise: 9 },
    ],
  },
  piano: {
    attack: 0.007,
    release: 0.2,
    layers: [
      { ratio: 1, level: 0.2, decay: 1.3 },
      { ratio: 2.002, level: 0.07, decay: 0.6 },
      { ratio: 3, level: 0.025, decay: 0.3 },
      { ratio: 7, level: 0.006, decay: 0.07 },
    ],
  },
  // Two tones a little apart beat slowly against each other.
  pad: {
    attack: 1.1,
    release: 0.45,
    layers: [
      { ratio: 0.998, level: 0.056, decay: 12 },
      { ratio: 1.002, level: 0.022, decay: 12 },
      { ratio: 2, level: 0.016, decay: 6 },
    ],
  },
  bell: {
    attack: 0.004,
    release: 0.4,
    layers: [
      { ratio: 1, level: 0.2, decay: 0.6 },
      { ratio: 2.004, level: 0.035, decay: 0.35 },
      { ratio: 4, level: 0.022, decay: 0.12 },
    ],
  },
  subBass: {
    attack: 0.05,
    release: 0.18,
    layers: [
      { ratio: 1, level: 0.14, decay: 3 },
      { ratio: 2, level: 0.045, decay: 2 },
      { ratio: 3, level: 0.014, decay: 1 },
    ],
  },
  glass: {
    attack: 0.002,
    release: 0.05,
    layers: [
      { ratio: 1, level: 0.2, decay: 0.045 },
      { ratio: 2.32, level: 0.09, decay: 0.022 },
      { ratio: 4.25, level: 0.04, decay: 0.01 },
    ],
  },
  wood: {
    attack: 0.002,
    release: 0.05,
    layers: [
      { ratio: 1, level: 0.36, decay: 0.032 },
      { ratio: 2.57, level: 0.12, decay: 0.016 },
      { ratio: 3.5, level: 0.4, decay: 0.009, noise: 1.5 },
    ],
  },
  swish: {
    attack: 0.035,
    release: 0.05,
    layers: [{ ratio: 1, level: 0.6, decay: 0.03, noise: 1.6 }],
  },
};
