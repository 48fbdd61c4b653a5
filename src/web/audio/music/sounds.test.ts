import { expect, test } from 'vitest';
import { notesOf, type Sound } from './sounds.js';

const pitchOf = (sound: Sound, instrument: string) =>
  notesOf(sound).find((note) => note.instrument === instrument)?.pitch ?? NaN;

test('each merge from 4 to 32768 sounds higher than the one before', () => {
  for (let value = 8; value <= 32768; value *= 2) {
    expect(pitchOf({ type: 'merge', value }, 'kalimba')).toBeGreaterThan(
      pitchOf({ type: 'merge', value: value / 2 }, 'kalimba'),
    );
  }
});

test('huge tiles and long laps stay in tune and never turn shrill', () => {
  const sounds = Array.from({ length: 150 }, (_, step): Sound[] => [
    { type: 'merge', value: 2 ** (step + 2) },
    { type: 'sow', step, store: step % 13 === 0 },
  ]).flat();
  const pitches = sounds.flatMap(notesOf).map((note) => note.pitch);
  expect(Math.max(...pitches)).toBeLessThan(100);
  expect(new Set(pitches.map((pitch) => pitch % 12))).toEqual(new Set([2, 4, 6, 9, 11]));
});
