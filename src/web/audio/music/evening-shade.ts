// "Evening Shade", for Oware: a flute over a slow kalimba in 3 + 3 + 2, in E Dorian.
import type { Part, Piece } from './piece.js';

const thumbs: Part = {
  instrument: 'kalimba',
  velocity: 0.4,
  pan: -0.35,
  patterns: ['1__2__3_', '1_32__3_', '1__3_21_', '2__1__32', '1_23__2_'],
};
const ripple: Part = {
  instrument: 'kalimba',
  velocity: 0.2,
  pan: 0.5,
  patterns: ['.4__5__.', '..5__4_.', '.5_.4__3', '..4_.5__'],
};
const dusk: Part = { instrument: 'pad', velocity: 0.34, patterns: ['c_______', 'c_____c_'] };
const bass: Part = {
  instrument: 'bass',
  velocity: 0.58,
  patterns: ['b_____f_', 'b__b__f_', 'b__f____'],
};
const gourd: Part = {
  instrument: 'shaker',
  velocity: 0.42,
  pan: 0.3,
  octave: 2,
  patterns: ['2..3..3.', '2.32..3.', '..3..3.3'],
};

export const EVENING_SHADE: Piece<'gathering' | 'call' | 'answer' | 'harvest'> = {
  level: 0.8,
  stepSeconds: 0.34,
  beats: [0, 3, 6],
  sections: {
    gathering: `
      Em B4:6 E5:2     | A/E E5:6 -:2      | Em G5:3 E5:3 B4:2 | D A4:6 -:2
      G B4:3 D5:3 G5:2 | D/F F5:3 D5:5     | Asus E5:3 D5:5    | Em E5:6 -:2`,
    call: `
      Em E5:3 G5:2 F5 E5:2 | D D5:3 A4:5       | Em B4:2 D5 E5:3 G5:2 | A E5:6 -:2
      G G5:3 B5:2 A5 G5:2  | D F5:3 D5:3 A4:2  | Bm B4:2 D5 F5:3 D5:2 | Em E5:6 -:2
      Em E5:3 G5:2 A5 B5:2 | D A5:3 F5:5       | G G5:2 E5 D5:3 B4:2  | A C5:3 E5:5
      G D5:3 B4:2 A4 B4:2  | D/F A4:3 D5:3 F5:2 | Bm F5:2 E5 D5:3 B4:2 | Em E5:6 -:2`,
    // Each phrase is sung high, and answered low.
    answer: `
      G B5:3 G5:2 A5 B5:2 | D A5:6 -:2 | G B4:3 G4:2 A4 B4:2 | D A4:6 -:2
      Bm F5:3 B5:2 A5 F5:2 | A E5:6 -:2 | Bm D5:3 B4:2 A4 F4:2 | Em G4:3 B4:3 -:2`,
    // Twos and threes, gathered in one after another.
    harvest: `
      Em G4 A4 B4:4 -:2    | G B4 D5 E5 G5:3 -:2 | D F5 E5 D5:4 -:2    | A E5 D5 B4 A4:3 -:2
      Em B4 D5 E5:4 G5:2   | G G5 A5 G5 D5:3 B4:2 | Asus A4:3 D5:3 E5:2 | Em E5:6 -:2`,
  },
  forms: [
    ['gathering', 'call', 'answer', 'harvest', 'call'],
    ['harvest', 'gathering', 'answer', 'call'],
    ['gathering', 'answer', 'answer', 'call', 'harvest'],
    ['answer', 'harvest', 'harvest', 'gathering', 'call'],
  ],
  leads: [
    { instrument: 'flute', velocity: 1.05, echo: 'kalimba' },
    { instrument: 'kalimba', velocity: 0.72, echo: 'kalimba' },
  ],
  ensembles: [
    [thumbs, bass],
    [thumbs, bass, gourd],
    [ripple, dusk, bass],
    [thumbs, ripple, bass, gourd],
    [thumbs, dusk, bass],
  ],
};
