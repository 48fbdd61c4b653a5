// Notes and pitches. All music and every sound keep to the seven notes of D major, so they agree.

export type Instrument =
  | 'kalimba'
  | 'bass'
  | 'shaker'
  | 'flute'
  | 'piano'
  | 'pad'
  | 'bell'
  | 'subBass'
  | 'glass'
  | 'wood'
  | 'swish';

export interface Note {
  readonly instrument: Instrument;
  readonly time: number;
  readonly duration: number;
  /** A MIDI note number: 60 is middle C. */
  readonly pitch: number;
  /** How hard it is played, from 0 to 1. */
  readonly velocity: number;
  /** From -1 (left) to 1 (right). */
  readonly pan: number;
}

const D4 = 62;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const PENTATONIC = [0, 2, 4, 7, 9];

/** The remainder that is never negative. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

function pitchIn(scale: readonly number[], step: number): number {
  return D4 + 12 * Math.floor(step / scale.length) + (scale[modulo(step, scale.length)] ?? 0);
}

/** The pitch of a degree of D major: 0 is the D above middle C, 7 the next D, -1 the C♯ below. */
export function pitchOfDegree(degree: number): number {
  return pitchIn(MAJOR, degree);
}

/** The pitch that many steps up D, E, F♯, A, B: the five notes that suit every chord in the music. */
export function pentatonicPitch(step: number): number {
  return pitchIn(PENTATONIC, step);
}

export function frequencyOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
