// The pie rule: after the whole first turn, the second player may take over the side that played it.
import * as say from '../messages/compiled/refusals.js';
import { fail, unwrap } from './result.js';
import { advanceAll } from './timeline.js';
import type { Hint, PieStage, TwoPlayerKind, TwoPlayerRecord } from './two-player.js';

type Rules = Pick<TwoPlayerKind, 'replay' | 'seatToMove'>;

export const NO_SWAP = fail('no-swap', say.noSwap);

/** How many of a legal record's moves belong to the first turn, and how that turn stands. */
function firstTurnOf(
  kind: Rules,
  record: TwoPlayerRecord,
): { length: number; isWhole: boolean; endsGame: boolean } {
  let frame = unwrap(kind.replay({ ...record, moves: '' }));
  const opener = kind.seatToMove(frame.state);
  while (frame.moves !== record.moves && kind.seatToMove(frame.state) === opener)
    frame = unwrap(advanceAll(frame, record.moves[frame.moves.length]!));
  const next = kind.seatToMove(frame.state);
  return { length: frame.moves.length, isWhole: next !== opener, endsGame: next === null };
}

/** How many moves were made while a swap lay ahead. None if the first turn ended the game. */
export function openingLength(kind: Rules, record: TwoPlayerRecord): number {
  if (!record.pie) return 0;
  const { length, endsGame } = firstTurnOf(kind, record);
  return endsGame ? 0 : length;
}

export function pieStage(kind: Rules, record: TwoPlayerRecord): PieStage {
  if (!record.pie) return 'off';
  const { length, isWhole, endsGame } = firstTurnOf(kind, record);
  if (endsGame) return 'passed';
  if (!isWhole) return 'ahead';
  if (record.swapped) return 'used';
  return length === record.moves.length ? 'open' : 'passed';
}

/** How many moves came before the swap, or null if there was none. */
export function swappedAt(kind: Rules, record: TwoPlayerRecord): number | null {
  return pieStage(kind, record) === 'used' ? openingLength(kind, record) : null;
}

/** Who sat where after `at` moves, given who sits where at the end of the record. */
export function seatsAt<Seat>(
  kind: Rules,
  record: TwoPlayerRecord,
  seats: readonly Seat[],
  at: number,
): readonly Seat[] {
  return at < (swappedAt(kind, record) ?? 0) ? seats.toReversed() : seats;
}

/** Whether a hint is to take the other side, and not to move. */
export function advisesSwap({ value }: Hint, pie: PieStage): boolean {
  return pie === 'open' && value < 0;
}
