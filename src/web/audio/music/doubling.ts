// "Doubling", for 2048: electric piano over slow pads in 4/4, in B minor.
import type { Part, Piece } from './piece.js';

const pad: Part = { instrument: 'pad', velocity: 0.5, pan: 0.2, patterns: ['c_______'] };
const thinPad: Part = { ...pad, velocity: 0.36 };
const chords: Part = {
  instrument: 'piano',
  velocity: 0.24,
  pan: -0.3,
  patterns: ['c__c____', 'c_____c_', '.c___c__', 'c__c__c_'],
};
const ripple: Part = {
  instrument: 'piano',
  velocity: 0.3,
  pan: -0.35,
  patterns: ['1232_3_2', '13_23_13', '1_2_3_2_', '12_3_21_'],
};
const glints: Part = {
  instrument: 'bell',
  velocity: 0.13,
  pan: 0.55,
  octave: 1,
  patterns: ['...4__5_', '.5___4__', '......6_', '..4___3_'],
};
const bass: Part = { instrument: 'subBass', velocity: 0.5, patterns: ['b_______', 'b_____f_'] };
const walkingBass: Part = { ...bass, patterns: ['b__b__f_', 'b___f___', 'b____fb_'] };

export const DOUBLING: Piece<'drift' | 'question' | 'reply' | 'halving' | 'corner'> = {
  level: 1.06,
  stepSeconds: 0.4,
  beats: [0, 4],
  sections: {
    drift: `
      Gmaj7 F5:4 D5:4 | Bm7 B4:6 -:2 | Gmaj7 F5:4 A5:4 | Asus E5:6 -:2`,
    // The motif's lengths merge as tiles do: 1, 1, 2, 4.
    question: `
      Bm7 B4 B4 D5:2 F5:4 | Gmaj7 -:2 E5 D5 B4:4 | D A4 A4 D5:2 F5:4       | A E5:6 -:2
      Bm7 B4 B4 F5:2 A5:4 | Gmaj7 -:2 B5 A5 F5:4 | Em7 G5 F5 E5:2 D5:3 B4  | Fm7 C5:6 -:2`,
    reply: `
      Bm7 B4 B4 D5:2 F5:4 | Gmaj7 -:2 E5 D5 B4:4 | D/F A4 A4 D5:2 A5:4     | A E5:6 F5:2
      Em7 G5 G5 F5:2 B4:4 | Fm7 E5 E5 C5:2 A4:4  | Gmaj7 B4:3 D5 F5:2 C5:2 | Bm7 B4:6 -:2`,
    // The motif backwards, in D major.
    halving: `
      Gmaj7 B5:4 A5:2 F5 D5 | A E5:6 -:2          | Fm7 A5:4 F5:2 E5 C5 | Bm7 D5:6 -:2
      Em7 G5:4 F5:2 E5 B4   | Asus D5:3 E5:3 A5:2 | Dmaj7 F5:8          | D -:4 A4 B4 C5:2`,
    // Three, three and two quavers, over a bass that climbs.
    corner: `
      Em7 E5:3 B4:3 G4:2 | D/F A4:3 D5:5      | Gmaj7 F5:3 D5:3 B4:2 | Asus D5:3 E5:5
      Em7 G5:3 E5:3 B4:2 | D/F A5:3 F5:3 D5:2 | Gmaj7 B5:3 A5:3 F5:2 | Fm7 E5:4 C5:4`,
  },
  forms: [
    ['drift', 'question', 'reply', 'halving', 'corner', 'question', 'reply'],
    ['drift', 'corner', 'question', 'halving', 'reply'],
    ['halving', 'halving', 'corner', 'drift', 'question', 'reply'],
    ['corner', 'corner', 'reply', 'drift', 'halving', 'reply'],
    ['drift', 'question', 'corner', 'halving', 'question', 'reply'],
  ],
  leads: [
    { instrument: 'piano', velocity: 0.62, echo: 'bell' },
    { instrument: 'bell', velocity: 0.74, echo: 'piano' },
  ],
  ensembles: [
    [pad, bass],
    [thinPad, chords, walkingBass],
    [thinPad, ripple, bass],
    [pad, glints, bass],
    [thinPad, ripple, glints, walkingBass],
  ],
};
