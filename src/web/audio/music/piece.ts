// What a piece of music consists of: themes, orders to play them in, and ways to accompany them.
import type { Instrument } from './note.js';

/**
 * One accompanying player. Each pattern has a character for each quaver of a bar: `1` to `3` are
 * the chord's notes from low to high, `4` to `6` the same an octave up, `c` the whole chord, `b`
 * the bass note and `f` the chord's fifth in the bass. `_` holds a note and `.` is silence.
 */
export interface Part {
  readonly instrument: Instrument;
  readonly velocity: number;
  /** A passage takes two of these: one for most bars, one to close each four-bar phrase. */
  readonly patterns: readonly string[];
  readonly pan?: number;
  /** Transposes the part, in octaves. */
  readonly octave?: number;
}

/** Who plays the melody, and who may echo it. */
export interface Lead {
  readonly instrument: Instrument;
  readonly velocity: number;
  readonly echo: Instrument;
}

export interface Piece<Section extends string = string> {
  readonly level: number;
  readonly stepSeconds: number;
  /** The quavers of a bar that carry a beat. */
  readonly beats: readonly number[];
  /** Each theme, in the notation that `parseBars` reads. */
  readonly sections: Readonly<Record<Section, string>>;
  /** Orders of the sections. A performance opens with the first. */
  readonly forms: readonly (readonly NoInfer<Section>[])[];
  /** The first is the piece's own voice, and has the melody most often. */
  readonly leads: readonly Lead[];
  /** Groups of accompanying players. A performance opens with the first. */
  readonly ensembles: readonly (readonly Part[])[];
}
