// Mancala's description of itself.
import type { GameKind } from '../../core/game-kind.js';
import { GAME_TITLES } from '../../core/game.js';
import { isOver, SIDES, storeOf, type Position } from './position.js';
import {
  isEdited,
  MANCALA_RECORD_SCHEMA,
  replayMancala,
  type Fairness,
  type MancalaRecord,
} from './record.js';
import { completeRules, DEFAULT_RULES, type Rules } from './rules.js';
import type { MancalaEvent } from './sow.js';

/** The rules that differ from the defaults, such as `6-stones+avalanche`, or `standard`. */
export function mancalaVariant(
  { stones, mode, emptyCapture, leftovers }: Rules,
  { pie, randomStart }: Fairness = {},
): string {
  const differences = [
    stones !== DEFAULT_RULES.stones && `${stones}-stones`,
    mode === 'avalanche' && mode,
    // An avalanche has no steals, so this rule makes no difference there.
    mode === 'capture' && emptyCapture && 'empty-capture',
    leftovers !== DEFAULT_RULES.leftovers && `leftovers-${leftovers}`,
    randomStart && 'random-board',
    pie && 'pie-rule',
  ];
  return differences.filter(Boolean).join('+') || 'standard';
}

export const MANCALA_KIND: GameKind<MancalaRecord, Position, number, MancalaEvent> = {
  name: 'mancala',
  title: GAME_TITLES.mancala,
  aliases: ['kalah'],
  seats: ['South', 'North'],
  recordSchema: MANCALA_RECORD_SCHEMA,
  variants: {
    label: 'House rules',
    standard: mancalaVariant(DEFAULT_RULES),
    own: /^(?:\d+-stones|avalanche|empty-capture|leftovers-|random-board|pie-rule)/,
    words: new Map([
      ['standard', 'standard rules'],
      ['leftovers-emptier', 'leftovers to who ran out'],
      ['leftovers-nobody', 'leftovers to nobody'],
    ]),
    of: (record) => mancalaVariant(completeRules(record.rules), record),
  },
  isEdited,
  replay: replayMancala,
  seatToMove: (position) => (isOver(position) ? null : SIDES.indexOf(position.turn)),
  scores: (position) => SIDES.map((side) => storeOf(position, side)),
};
