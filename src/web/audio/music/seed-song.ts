// "Seed Song", for Mancala: kalimbas in a rocking 6/8, in D major.
import type { Part, Piece } from './piece.js';

const thumbs: Part = {
  instrument: 'kalimba',
  velocity: 0.4,
  pan: -0.35,
  patterns: ['1_23_2', '1_32_3', '1234_2', '13_23_', '1_2_3_', '.21_32'],
};
const slowThumbs: Part = {
  ...thumbs,
  velocity: 0.44,
  patterns: ['1__3__', '1_2_3_', 'c_____', '2__3_1'],
};
// It plays in the gaps that the first kalimba leaves, three beats against two.
const answer: Part = {
  instrument: 'kalimba',
  velocity: 0.22,
  pan: 0.5,
  patterns: ['.4__5_', '.5_4_3', '..4__5', '.3_4__'],
};
const bass: Part = { instrument: 'bass', velocity: 0.62, patterns: ['b_____', 'b__f__', 'b____f'] };
const dancingBass: Part = { ...bass, velocity: 0.55, patterns: ['b_bf__', 'b___f_', 'b__f_b'] };
const shaker: Part = {
  instrument: 'shaker',
  velocity: 0.5,
  pan: 0.3,
  octave: 2,
  patterns: ['2.32.3', '2.3233', '..3..3'],
};
const breath: Part = {
  instrument: 'flute',
  velocity: 0.36,
  pan: 0.25,
  patterns: ['3_____', '2_____'],
};

export const SEED_SONG: Piece<'prelude' | 'song' | 'crossing' | 'sowing'> = {
  level: 0.8,
  stepSeconds: 0.31,
  beats: [0, 3],
  sections: {
    prelude: `
      D A4:3 D5:3    | G/D B4:6    | D A4:3 F5:3     | Asus/D E5:6
      Bm D5:3 F5:3   | G D5:3 B4:3 | Asus A4:3 D5:3  | A C5:3 -:3`,
    song: `
      D A4:2 D5 F5:2 E5   | D/F D5:3 A4:3     | G B4:2 D5 G5:2 F5    | D F5:2 E5 D5:3
      Bm B4:2 D5 F5:2 A5  | G G5:2 F5 D5:2 B4 | Asus D5:2 E5 A4:2 B4 | A C5:2 D5 E5:3
      D A4:2 D5 F5:2 E5   | D/F D5:3 A5:3     | G B5:2 A5 G5:2 F5    | Em G5:2 F5 E5:3
      D/A F5:2 D5 A4:2 D5 | Asus E5:2 F5 E5:3 | G/D D5:6             | D D5:3 -:3`,
    // In B minor, with three beats to the bar against the accompaniment's two.
    crossing: `
      Bm F5:2 B5:2 A5:2   | Fm F5:3 C5:3    | G D5:2 G5:2 F5:2     | D D5:3 A4:3
      Em B4:2 E5:2 G5:2   | Bm F5:2 E5 D5:3 | G B4 D5 E5 G5:2 F5   | A E5:6
      Bm F5:2 B5:2 C6:2   | Fm A5:3 F5:3    | G G5:2 B5:2 D6:2     | D/F A5:3 F5:3
      Em G5:2 F5 E5:2 B4  | G D5:2 E5 G5:3  | Asus E5:3 D5:3       | A C5:3 -:3`,
    // Three stones dropped and one that rests: first uphill, then down.
    sowing: `
      G G4 A4 B4 D5:3     | A/G - E5 D5 C5:3  | Fm F4 A4 B4 C5:3   | Bm - D5 C5 B4:3
      Em E4 G4 A4 B4:2 D5 | A C5:2 B4 A4:2 E5 | D F5:6             | D/F -:3 A4 D5 F5
      G G5 F5 E5 D5:3     | A/G - C5 D5 E5:3  | Fm F5 E5 D5 C5:3   | Bm - B4 C5 D5:3
      Em B4 D5 E5 G5:3    | D/F A4 D5 E5 F5:3 | G B4:2 D5 G5:2 F5  | Asus E5:6`,
  },
  forms: [
    ['prelude', 'song', 'song', 'crossing', 'sowing', 'song'],
    ['prelude', 'sowing', 'song', 'crossing', 'song'],
    ['crossing', 'sowing', 'prelude', 'song'],
    ['prelude', 'crossing', 'crossing', 'song', 'sowing', 'song'],
    ['sowing', 'sowing', 'crossing', 'prelude', 'song'],
  ],
  leads: [
    { instrument: 'kalimba', velocity: 0.74, echo: 'kalimba' },
    { instrument: 'flute', velocity: 1.1, echo: 'kalimba' },
  ],
  ensembles: [
    [thumbs, bass],
    [thumbs, bass, shaker],
    [slowThumbs, bass, breath],
    [thumbs, answer, dancingBass, shaker],
    [slowThumbs, answer, dancingBass],
  ],
};
