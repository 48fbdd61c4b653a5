// An endless performance of a piece: its themes come round in new orders, voices and variations.
import type { GameName } from '../../../core/game.js';
import { createDice, type Dice, type Seed } from '../../../core/random.js';
import { arrange, pick } from './arrange.js';
import { DOUBLING } from './doubling.js';
import { EVENING_SHADE } from './evening-shade.js';
import { parseBars } from './notation.js';
import type { Note } from './note.js';
import type { Lead, Piece } from './piece.js';
import { SEED_SONG } from './seed-song.js';
import { type VariationName, VARIATIONS } from './variations.js';

export const PIECES: Record<GameName, Piece> = {
  mancala: SEED_SONG,
  '2048': DOUBLING,
  oware: EVENING_SHADE,
};

/** One playing of one section. Its notes are in order, and timed from its start. */
export interface Passage {
  readonly section: string;
  readonly variation: VariationName;
  readonly lead: Lead['instrument'];
  readonly notes: readonly Note[];
  readonly seconds: number;
}

export type Performance = Generator<Passage, never>;

const VARIATION_NAMES = Object.keys(VARIATIONS) as VariationName[];
const GUEST_LEAD_CHANCE = 0.3;
const ECHO_CHANCE = 0.35;

// The first item on the first call; after that any item but the one before.
function neverTwice<T>(items: readonly T[], dice: Dice): () => T {
  let last: T | undefined;
  return () => {
    const choices = last ? items.filter((item) => item !== last) : items.slice(0, 1);
    last = pick(choices, dice);
    return last;
  };
}

/** Performs a piece. A theme is played as written the first time, and varied ever after. */
export function* perform(piece: Piece, seed: Seed): Performance {
  const dice = createDice(seed);
  const nextForm = neverTwice(piece.forms, dice);
  const nextEnsemble = neverTwice(piece.ensembles, dice);
  const nextVariations = new Map<string, () => VariationName>();
  for (;;) {
    for (const section of nextForm()) {
      const isNew = !nextVariations.has(section);
      const nextVariation = nextVariations.get(section) ?? neverTwice(VARIATION_NAMES, dice);
      nextVariations.set(section, nextVariation);
      const variation = nextVariation();
      const hasGuest = !isNew && dice.double() < GUEST_LEAD_CHANCE;
      const lead = pick(hasGuest ? piece.leads.slice(1) : piece.leads.slice(0, 1), dice);
      const hasEcho = variation === 'outlined' || dice.double() < ECHO_CHANCE;
      const theme = parseBars(piece.sections[section] ?? '');
      const bars = VARIATIONS[variation](theme, dice, piece.beats);
      const arranged = arrange(piece, bars, { lead, hasEcho, parts: nextEnsemble() }, dice);
      yield { section, variation, lead: lead.instrument, ...arranged };
    }
  }
}
