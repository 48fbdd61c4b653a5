// Reads the notation that the pieces are written in. F and C are always sharp, as in D major.
import { modulo } from './note.js';

/** A melody note. `step` counts quavers from the start of its bar. */
export interface MelodyNote {
  readonly degree: number;
  readonly step: number;
  readonly length: number;
}

/** A chord as degrees: a bass note, and three notes above it from low to high. */
export interface Chord {
  readonly bass: number;
  readonly root: number;
  readonly voicing: readonly number[];
}

export interface Bar {
  readonly chord: Chord;
  readonly melody: readonly MelodyNote[];
  readonly steps: number;
}

const LETTERS = 'CDEFGAB';
/** Chords stay between A3 and G4, so each voice moves little from one chord to the next. */
const LOWEST_CHORD_DEGREE = -3;
const LOWEST_BASS_DEGREE = -12;

// A seventh chord leaves its root to the bass.
const CHORD_SHAPES: Record<string, readonly number[]> = {
  '': [0, 2, 4],
  '7': [2, 4, 6],
  sus: [0, 3, 4],
};

function degreeOf(letter: string, octave: number): number {
  return LETTERS.indexOf(letter) - 1 + 7 * (octave - 4);
}

/** The same note in the octave that starts at `lowest`. */
export function inOctaveFrom(lowest: number, degree: number): number {
  return lowest + modulo(degree - lowest, 7);
}

/** Reads `D`, `Bm7`, `Asus` or `D/F`. The key decides major or minor; `m` and `maj` are reminders. */
function parseChord(symbol: string): Chord {
  const [, letter, shape = '', bass] =
    /^([A-G])(?:maj|m)?(7|sus)?(?:\/([A-G]))?$/.exec(symbol) ?? [];
  if (!letter) throw new Error(`Not a chord: ${symbol}`);
  const root = degreeOf(letter, 4);
  return {
    root: inOctaveFrom(LOWEST_BASS_DEGREE, root),
    bass: inOctaveFrom(LOWEST_BASS_DEGREE, degreeOf(bass ?? letter, 4)),
    voicing: (CHORD_SHAPES[shape] ?? [])
      .map((interval) => inOctaveFrom(LOWEST_CHORD_DEGREE, root + interval))
      .sort((low, high) => low - high),
  };
}

/** Reads a chord and its melody, such as `G B4:2 D5 -:3`. `:2` is a length in quavers, `-` a rest. */
function parseBar(text: string): Bar {
  const [symbol = '', ...words] = text.trim().split(/\s+/);
  const melody: MelodyNote[] = [];
  let step = 0;
  for (const word of words) {
    const [whole, letter, octave, length = '1'] = /^(?:([A-G])(\d)|-)(?::(\d))?$/.exec(word) ?? [];
    if (!whole) throw new Error(`Not a note: ${word}`);
    if (letter)
      melody.push({ degree: degreeOf(letter, Number(octave)), step, length: Number(length) });
    step += Number(length);
  }
  return { chord: parseChord(symbol), melody, steps: step };
}

/** Reads bars that are separated by `|` or by line ends. */
export function parseBars(text: string): Bar[] {
  return text.trim().split(/[|\n]/).map(parseBar);
}

/** True when the degree is one of the chord's upper notes, in any octave. */
export function isInChord(degree: number, chord: Chord): boolean {
  return chord.voicing.some((note) => modulo(degree - note, 7) === 0);
}
