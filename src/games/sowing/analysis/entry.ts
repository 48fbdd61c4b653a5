// Entering a position hole by hole, round the board, by keypad or keyboard.
import * as say from '../../../messages/compiled/analysis-sowing.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { HOLE_COUNT, MAX_STONES, type Position } from '../board.js';

export interface Entry {
  readonly position: Position;
  /** The hole that the next number goes to. */
  readonly hole: number;
  /** Part of the hole's count is entered, so the next key adds to it instead of replacing it. */
  readonly isBegun: boolean;
}

/** The cursor on a hole, going round past either end. */
export function atHole({ position }: Pick<Entry, 'position'>, hole: number): Entry {
  return { position, hole: (hole + HOLE_COUNT) % HOLE_COUNT, isBegun: false };
}

function begunCount({ position, hole, isBegun }: Entry): number {
  return isBegun ? position.holes[hole]! : 0;
}

function withCount({ position, hole }: Entry, count: number): Result<Entry> {
  if (count > MAX_STONES) return fail('too-many-stones', say.tooMany({ limit: MAX_STONES }));
  const holes = position.holes.with(hole, count);
  return ok({ position: { ...position, holes }, hole, isBegun: true });
}

/** The keypad's `10+`: ten more, and the cursor waits for the last digit. */
export function pressTen(entry: Entry): Result<Entry> {
  return withCount(entry, begunCount(entry) + 10);
}

/** A digit of the keypad ends the count, so that most holes take one tap. */
export function pressDigit(entry: Entry, digit: number): Result<Entry> {
  const counted = withCount(entry, Math.floor(begunCount(entry) / 10) * 10 + digit);
  return counted.ok ? ok(atHole(counted.value, entry.hole + 1)) : counted;
}

/** A digit of the keyboard, where a number is typed in full. */
export function typeDigit(entry: Entry, digit: number): Result<Entry> {
  return withCount(entry, begunCount(entry) * 10 + digit);
}

/** Starts a partly entered count again, or else goes back a hole. */
export function stepBack(entry: Entry): Entry {
  return atHole(entry, entry.isBegun ? entry.hole : entry.hole - 1);
}
