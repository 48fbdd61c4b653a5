// Ways to retell a melody over the same chords.
import type { Dice } from '../../../core/random.js';
import { type Bar, type Chord, isInChord, type MelodyNote } from './notation.js';

/** Rewrites the melody of a theme's bars. `beats` are the quavers of a bar that carry a beat. */
type Variation = (bars: readonly Bar[], dice: Dice, beats: readonly number[]) => readonly Bar[];

/** An improvised line keeps between A4 and B5. */
const IMPROVISED_RANGE = { lowest: 4, highest: 12 };
/** A theme's last bars are always played as written. */
const CADENCE_BARS = 2;

function nearestInChord(degree: number, chord: Chord, direction: number): number {
  return isInChord(degree, chord) ? degree : nearestInChord(degree + direction, chord, direction);
}

function mapTones(
  bars: readonly Bar[],
  rewrite: (tone: MelodyNote, bar: Bar, next: MelodyNote | undefined) => MelodyNote[],
): Bar[] {
  return bars.map((bar, barIndex) => ({
    ...bar,
    melody: bar.melody.flatMap((tone, index) =>
      rewrite(tone, bar, bar.melody[index + 1] ?? bars[barIndex + 1]?.melody[0]),
    ),
  }));
}

// Some long notes give their last quaver to a step that leads into the next note.
const ornamented: Variation = (bars, dice) =>
  mapTones(bars, (tone, _, next) => {
    if (!next || tone.length < 2 || dice.double() < 0.45) return [tone];
    const leap = next.degree - tone.degree;
    const approach = Math.abs(leap) > 1 ? -Math.sign(leap) : leap || 1;
    const length = tone.length - 1;
    return [
      { ...tone, length },
      { degree: next.degree + approach, step: tone.step + length, length: 1 },
    ];
  });

// Long notes of the chord gain a second voice, a third or a little more below.
const harmonised: Variation = (bars) =>
  mapTones(bars, (tone, { chord }) =>
    tone.length > 1 && isInChord(tone.degree, chord)
      ? [tone, { ...tone, degree: nearestInChord(tone.degree - 2, chord, -1) }]
      : [tone],
  );

// Simplifies the tune: quick notes off the beat drop out.
const outlined: Variation = (bars, _, beats) =>
  mapTones(bars, (tone) => (tone.length > 1 || beats.includes(tone.step) ? [tone] : []));

// A new tune in the theme's rhythm. It moves in arcs, and rests only on notes of the chord.
const improvised: Variation = (bars, dice, beats) => {
  let degree = bars[0]?.melody[0]?.degree ?? IMPROVISED_RANGE.lowest;
  let direction = 1;
  const invented = mapTones(bars.slice(0, -CADENCE_BARS), (tone, { chord }) => {
    if (dice.double() < 0.3) direction = -direction;
    if (degree >= IMPROVISED_RANGE.highest - 1) direction = -1;
    if (degree <= IMPROVISED_RANGE.lowest + 1) direction = 1;
    degree += direction;
    if (tone.length > 1 || beats.includes(tone.step))
      degree = nearestInChord(degree, chord, direction);
    return [{ ...tone, degree }];
  });
  return [...invented, ...bars.slice(-CADENCE_BARS)];
};

const plain: Variation = (bars) => bars;

export const VARIATIONS = { plain, ornamented, harmonised, outlined, improvised };

export type VariationName = keyof typeof VARIATIONS;
