// Bots that play by a rule of thumb, as people do. Of equal pits, most sow the nearest their store.
import { createDice } from '../../src/core/random.js';
import { lookAhead } from '../../src/games/mancala/engine/lookahead.js';
import { optionsOf, type Option } from '../../src/games/mancala/engine/options.js';
import { stealLeftOpen, stonesSown } from '../../src/games/mancala/engine/pit-measures.js';
import { formatPosition } from '../../src/games/mancala/rules/notation.js';
import { pitHole, PITS, storeOf, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { playerOf, type Player } from './match.js';

type Score = (option: Option, position: Position) => number;

/** The pits with the highest first score, and of those the highest second, and so on. */
function topPits(position: Position, scores: readonly Score[]): number[] {
  let options = optionsOf(position, DEFAULT_RULES);
  for (const score of scores) {
    const values = options.map((option) => score(option, position));
    options = options.filter((_, at) => values[at] === Math.max(...values));
  }
  return options.map(({ pit }) => pit);
}

function preferring(...scores: Score[]): Player {
  return (position) => topPits(position, scores).at(-1)!;
}

function drawingLots(...scores: Score[]): Player {
  return (position, seed) => {
    const pits = topPits(position, scores);
    return pits[createDice(`greedy ${seed} ${formatPosition(position)}`).int(pits.length)]!;
  };
}

function lookingAhead(sowings: number, turns = sowings): Player {
  return (position) =>
    lookAhead(position, DEFAULT_RULES, sowings, 'stores', turns).reduce((best, guess) =>
      guess.value >= best.value ? guess : best,
    ).pit;
}

const bonus: Score = ({ sign }) => sign;
const nearBonus: Score = ({ sign, pit }) => (sign > 0 ? pit : 0);
const stored: Score = ({ after }, { turn }) => storeOf(after, turn);
const size: Score = ({ pit }, position) => stonesSown(position, pit, DEFAULT_RULES);
const safety: Score = ({ pit }, position) => -stealLeftOpen(position, pit, DEFAULT_RULES);
const kept: Score = ({ after }, { turn }) =>
  PITS.reduce((sum, pit) => sum + after.holes[pitHole(turn, pit)]!, storeOf(after, turn));

/** The commonest rules. `perfect`'s model of people has a kind like each of them. */
export const COMMON_BOTS = {
  /** Stores the most, and draws lots between equals. */
  greedy: drawingLots(stored),
  /** Takes a bonus turn if it can, or else stores the most. */
  chaining: preferring(bonus, stored),
  /** Takes a bonus turn if it can, or else sows the pit nearest its store. */
  nearest: preferring(bonus),
  /** Takes a bonus turn if it can, or else stores the most less the largest steal that it leaves. */
  guarding: preferring(bonus, (...move) => stored(...move) + safety(...move)),
  /** Has the best lead after its own turn and the reply. */
  counting: lookingAhead(12, 2),
} satisfies Record<string, Player>;

/** Rules that the model has no kind for. They show whether it is general, so never tune it to them. */
export const UNMODELLED_BOTS = {
  farthest: preferring(nearBonus, ({ pit }) => -pit),
  fullest: preferring(nearBonus, size),
  emptiest: preferring(nearBonus, (...move) => -size(...move)),
  hoarding: preferring(nearBonus, kept),
  fearful: preferring(safety, bonus, stored),
  'six sowings': lookingAhead(6),
  'eight sowings': lookingAhead(8),
  'three turns': lookingAhead(12, 3),
  casual: playerOf('casual'),
} satisfies Record<string, Player>;
