import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBars } from './notation.js';
import { modulo, pitchOfDegree } from './note.js';
import { perform, PIECES } from './perform.js';
import type { Piece } from './piece.js';

const D_MAJOR = [2, 4, 6, 7, 9, 11, 1];

function passagesOf(piece: Piece, seed: number, seconds: number) {
  const passages = [];
  let time = 0;
  for (const passage of perform(piece, seed)) {
    passages.push(passage);
    time += passage.seconds;
    if (time >= seconds) break;
  }
  return passages;
}

test('the notation reads a chord, notes, lengths and rests', () => {
  const [bar] = parseBars('D/F A4:2 - F5:3');
  expect(bar?.steps).toBe(6);
  expect(bar?.melody.map(({ degree, step }) => [pitchOfDegree(degree), step])).toEqual([
    [69, 0],
    [78, 3],
  ]);
  expect(bar?.chord.voicing.map(pitchOfDegree)).toEqual([57, 62, 66]);
  expect(pitchOfDegree(bar?.chord.bass ?? 0)).toBe(42);
});

describe.each(Object.entries(PIECES))('%s', (_, piece) => {
  const bars = Object.values(piece.sections).flatMap(parseBars);

  test('every bar and every pattern has the same number of quavers', () => {
    const patterns = piece.ensembles.flat().flatMap((part) => part.patterns);
    const lengths = [...bars.map((bar) => bar.steps), ...patterns.map((text) => text.length)];
    expect(new Set(lengths).size).toBe(1);
  });

  test('no long melody note grinds a semitone above a note of its chord', () => {
    const clashes = bars.filter(({ melody, chord }) =>
      melody.some(
        ({ degree, length }) =>
          length > 2 &&
          chord.voicing.some(
            (note) => modulo(pitchOfDegree(degree) - pitchOfDegree(note), 12) === 1,
          ),
      ),
    );
    expect(clashes).toEqual([]);
  });

  test('each theme is first heard as written, in the voice of the piece', () => {
    const passages = passagesOf(piece, 1, 300);
    for (const section of Object.keys(piece.sections)) {
      expect(passages.find((passage) => passage.section === section)).toMatchObject({
        variation: 'plain',
        lead: piece.leads[0]?.instrument,
      });
    }
  });

  test('in an hour, over nine passages in ten differ from all before in their notes', () => {
    const passages = passagesOf(piece, 1, 3600);
    const scores = passages.map(({ notes }) =>
      notes
        .map(
          (note) => `${note.instrument} ${note.pitch} ${Math.round(note.time / piece.stepSeconds)}`,
        )
        .sort()
        .join(),
    );
    expect(new Set(scores).size / passages.length).toBeGreaterThan(0.9);
  });

  test('any performance is in key, in range and in order, with no long silence', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        for (const { notes, seconds } of passagesOf(piece, seed, 600)) {
          const faults = notes.filter((note, index) => {
            const gap = (notes[index + 1]?.time ?? seconds) - note.time;
            const isInRange = note.pitch >= 40 && note.pitch <= 93;
            const isPlayable = note.duration > 0 && note.velocity > 0 && note.velocity <= 1;
            return !(
              D_MAJOR.includes(note.pitch % 12) &&
              isInRange &&
              isPlayable &&
              gap >= 0 &&
              gap < 4
            );
          });
          expect(faults).toEqual([]);
        }
      }),
      { numRuns: 10 },
    );
  });
});
