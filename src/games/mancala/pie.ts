// The pie rule: after the whole first turn, the second player may take over the side that played it.
import { fail, unwrap } from '../../core/result.js';
import { isOver, type Position } from './position.js';
import { replayMancala, type MancalaRecord } from './record.js';
import { sow } from './sow.js';

/** `ahead`: the first turn is under way. `open`: the mover may swap now. `used`: they did. */
export type PieStage = 'off' | 'ahead' | 'open' | 'used' | 'passed';

export const NO_SWAP = fail(
  'no-swap',
  'Only the second player may swap, under the pie rule, just after the first turn.',
);

/** How many of a legal record's moves belong to the first turn, and where they lead. */
function firstTurnOf(record: MancalaRecord): { length: number; after: Position; isWhole: boolean } {
  const start = unwrap(replayMancala({ ...record, moves: '' })).state;
  let [after, length] = [start, 0];
  while (length < record.moves.length && after.turn === start.turn)
    after = unwrap(sow(after, Number(record.moves[length++]), record.rules)).position;
  return { length, after, isWhole: after.turn !== start.turn };
}

/** How many moves were made while a swap lay ahead. None if the first turn ended the game. */
export function openingLength(record: MancalaRecord): number {
  if (!record.pie) return 0;
  const { length, after } = firstTurnOf(record);
  return isOver(after) ? 0 : length;
}

export function pieStage(record: MancalaRecord): PieStage {
  if (!record.pie) return 'off';
  const { length, after, isWhole } = firstTurnOf(record);
  if (isOver(after)) return 'passed';
  if (!isWhole) return 'ahead';
  if (record.swapped) return 'used';
  return length === record.moves.length ? 'open' : 'passed';
}

/** How many moves came before the swap, or null if there was none. */
export function swappedAt(record: MancalaRecord): number | null {
  return pieStage(record) === 'used' ? openingLength(record) : null;
}
