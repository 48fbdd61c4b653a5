// A starting board that no opening book covers, and that is the same for both sides.
import { createDice, type Dice } from '../../core/random.js';
import { formatPosition } from './notation.js';
import { PITS, type Position } from './position.js';
import type { MancalaRecord } from './record.js';
import { completeRules, type Rules } from './rules.js';

/** The usual number of stones a side, scattered so that no pit is empty. */
export function randomStart({ stones }: Rules, dice: Dice): Position {
  const pits = PITS.map(() => 1);
  for (let left = (stones - 1) * pits.length; left > 0; left--) pits[dice.int(pits.length)]!++;
  return { holes: [...pits, 0, ...pits, 0], turn: 'south' };
}

/** The record with its random board drawn, if it is still to be. */
export function withBoardDrawn(record: MancalaRecord, seed: () => string): MancalaRecord {
  if (!record.randomStart || record.start !== undefined) return record;
  const board = randomStart(completeRules(record.rules), createDice(seed()));
  return { ...record, start: formatPosition(board) };
}

/** In a series, a random board is kept until each player has started on it. */
export function keepsBoard(gamesPlayed: number): boolean {
  return gamesPlayed % 2 === 1;
}
