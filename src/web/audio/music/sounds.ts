// The game's sounds, as notes.
import { type Instrument, modulo, type Note, pentatonicPitch } from './note.js';

/** Something that happened in a game. `step` counts the stones sown so far in the move, from 0. */
export type Sound =
  | { type: 'sow'; step: number; store: boolean }
  | { type: 'steal' }
  | { type: 'bonus' }
  | { type: 'sweep' }
  | { type: 'slide' }
  | { type: 'merge'; value: number }
  | { type: 'invalid' }
  | { type: 'win' }
  | { type: 'end' };

const SOWING_RANGE = 7;
const HIGHEST_MERGE_STEP = 14;

function hit(instrument: Instrument, step: number, velocity: number, time = 0): Note {
  return { instrument, time, duration: 2, pitch: pentatonicPitch(step), velocity, pan: 0 };
}

function run(instrument: Instrument, steps: number[], velocity: number, gap: number): Note[] {
  return steps.map((step, index) => hit(instrument, step, velocity, index * gap));
}

function sowing(step: number, store: boolean): Note[] {
  // A long lap climbs and comes down again, so that it never turns shrill.
  const rise = SOWING_RANGE - Math.abs(SOWING_RANGE - modulo(step, 2 * SOWING_RANGE));
  const bounce = 0.04 + 0.007 * modulo(step * 3, 5);
  const stone = [hit('glass', 8 + rise, 0.7), hit('glass', 8 + rise, 0.2, bounce)];
  return store
    ? [...stone, hit('wood', -3, 0.9), hit('kalimba', 5, 0.55)]
    : [...stone, hit('wood', modulo(step, 3), 0.7)];
}

function merging(value: number): Note[] {
  const step = Math.min(Math.max(Math.round(Math.log2(value)) - 1, 0), HIGHEST_MERGE_STEP);
  const pop = [hit('wood', step - 2, 0.35), hit('kalimba', step, 0.7)];
  return value < 128 ? pop : [...pop, hit('bell', Math.min(step + 3, 15), 0.4, 0.06)];
}

export function notesOf(sound: Sound): Note[] {
  switch (sound.type) {
    case 'sow':
      return sowing(sound.step, sound.store);
    case 'steal':
      return [
        ...run('glass', [15, 12, 14, 11, 13, 10], 0.45, 0.04),
        hit('wood', -3, 0.8, 0.25),
        hit('kalimba', 3, 0.55, 0.25),
        hit('kalimba', 7, 0.55, 0.27),
      ];
    case 'bonus':
      return run('bell', [8, 10, 12], 0.55, 0.09);
    case 'sweep':
      return [
        hit('swish', 10, 0.8),
        ...run('glass', [15, 13, 14, 12, 13, 11, 12, 10, 9, 8], 0.4, 0.055),
        hit('wood', -3, 0.8, 0.56),
      ];
    case 'slide':
      return [hit('swish', 7, 0.7)];
    case 'merge':
      return merging(sound.value);
    case 'invalid':
      return run('wood', [-2, -4], 0.8, 0.11);
    case 'win':
      return [
        ...run('kalimba', [0, 2, 3, 5, 7, 8], 0.6, 0.1),
        ...[5, 8, 10, 12].map((step, index) => hit('bell', step, 0.42, 0.66 + index * 0.025)),
        hit('bass', -5, 0.6, 0.66),
      ];
    case 'end':
      return [...run('kalimba', [5, 4, 2, 1, 0], 0.55, 0.2), hit('bass', -5, 0.5, 0.8)];
  }
}
