// Writes out one passage: a theme's melody and its accompaniment, as timed notes.
import type { Dice } from '../../../core/random.js';
import { type Bar, type Chord, inOctaveFrom, isInChord } from './notation.js';
import { type Instrument, type Note, pitchOfDegree } from './note.js';
import type { Lead, Part, Piece } from './piece.js';

const PHRASE_BARS = 4;
const ECHO_STEPS = 2;
/** Notes struck together are rolled by this many seconds each, as a hand would. */
const ROLL = 0.018;
/** The most that a note is late, in seconds. */
const LOOSENESS = 0.012;
/** How much longer than the others a passage's last quaver is. */
const FINAL_SLOWING = 0.22;

/** A note before it has a time in seconds. `step` counts quavers from the start of the passage. */
interface Stroke {
  readonly instrument: Instrument;
  readonly degree: number;
  readonly step: number;
  readonly length: number;
  readonly velocity: number;
  readonly pan: number;
  /** Its place among notes that are struck together. */
  readonly roll: number;
}

export function pick<T>(items: readonly T[], dice: Dice): T {
  return items[dice.int(items.length)] as T;
}

function melodyStrokes(bars: readonly Bar[], lead: Lead, hasEcho: boolean): Stroke[] {
  return bars.flatMap(({ melody, steps, chord }, barIndex) =>
    melody.flatMap((tone): Stroke[] => {
      const together = melody.filter(({ step }) => step === tone.step);
      const roll = together.indexOf(tone);
      const share = together.length === 1 ? 1 : roll === 0 ? 0.88 : 0.5;
      const step = barIndex * steps + tone.step;
      const velocity = lead.velocity * share;
      const stroke = { ...tone, instrument: lead.instrument, step, velocity, pan: 0.1, roll };
      if (!hasEcho || roll > 0 || tone.length <= ECHO_STEPS || !isInChord(tone.degree, chord))
        return [stroke];
      const echo = {
        ...stroke,
        instrument: lead.echo,
        degree: inOctaveFrom(9, tone.degree),
        step: step + ECHO_STEPS,
        length: tone.length - ECHO_STEPS,
        velocity: 0.2,
        pan: barIndex % 2 === 0 ? 0.6 : -0.6,
      };
      return [stroke, echo];
    }),
  );
}

function degreesOf(symbol: string, chord: Chord): readonly number[] {
  if (symbol === 'c') return chord.voicing;
  if (symbol === 'b') return [chord.bass];
  if (symbol === 'f') return [inOctaveFrom(chord.bass, chord.root + 4)];
  const twoOctaves = [...chord.voicing, ...chord.voicing.map((degree) => degree + 7)];
  return twoOctaves.slice(Number(symbol) - 1, Number(symbol));
}

function partStrokes(bars: readonly Bar[], part: Part, dice: Dice): Stroke[] {
  const usual = pick(part.patterns, dice);
  const closing = pick(part.patterns, dice);
  return bars.flatMap(({ chord, steps }, barIndex) => {
    const pattern = (barIndex + 1) % PHRASE_BARS === 0 ? closing : usual;
    return [...pattern.matchAll(/([^._])_*/g)].flatMap(({ 0: held, 1: symbol = '', index }) =>
      degreesOf(symbol, chord).map((degree, roll) => ({
        instrument: part.instrument,
        degree: degree + 7 * (part.octave ?? 0),
        step: barIndex * steps + index,
        length: held.length,
        velocity: part.velocity,
        // A chord's notes spread to both sides.
        pan: (part.pan ?? 0) * (roll === 1 ? -1 : 1),
        roll,
      })),
    );
  });
}

/** Who plays a passage. */
export interface Scoring {
  readonly lead: Lead;
  readonly hasEcho: boolean;
  readonly parts: readonly Part[];
}

/** The notes of a passage in order of time, and its length in seconds. */
export function arrange(
  piece: Piece,
  bars: readonly Bar[],
  { lead, hasEcho, parts }: Scoring,
  dice: Dice,
): { notes: Note[]; seconds: number } {
  const barSteps = bars[0]?.steps ?? 1;
  const lastBar = (bars.length - 1) * barSteps;
  const timeOf = (step: number): number =>
    piece.stepSeconds *
    (step + (FINAL_SLOWING * Math.max(0, step - lastBar) ** 2) / (2 * barSteps));

  const strokes = [
    ...melodyStrokes(bars, lead, hasEcho),
    ...parts.flatMap((part) => partStrokes(bars, part, dice)),
  ];
  const notes = strokes.map(({ instrument, degree, step, length, velocity, pan, roll }) => {
    const accent = piece.beats.includes(step % barSteps) ? 1 : 0.84;
    // Each phrase swells towards its middle.
    const swell = 0.9 + 0.1 * Math.abs(Math.sin((Math.PI * step) / (PHRASE_BARS * barSteps)));
    return {
      instrument,
      pitch: pitchOfDegree(degree),
      time: timeOf(step) + roll * ROLL + dice.double() * LOOSENESS,
      duration: timeOf(step + length) - timeOf(step),
      velocity: piece.level * velocity * accent * swell * (0.92 + 0.16 * dice.double()),
      pan,
    };
  });
  return {
    notes: notes.sort((early, late) => early.time - late.time),
    seconds: timeOf(bars.length * barSteps),
  };
}
