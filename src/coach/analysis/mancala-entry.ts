// Entering a Mancala position hole by hole, round the board, by keypad or keyboard.
import { fail, ok, type Result } from '../../core/result.js';
import { HOLE_COUNT, MAX_STONES, type Position } from '../../games/mancala/position.js';

export interface Entry {
  readonly position: Position;
  /** The hole that the next number goes to. */
  readonly hole: number;
  /** The hole's count has been begun, so the next key adds to it instead of replacing it. */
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
  if (count > MAX_STONES)
    return fail('too-many-stones', `A position holds at most ${MAX_STONES} stones.`);
  const holes = position.holes.with(hole, count);
  return ok({ position: { ...position, holes }, hole, isBegun: true });
}

/** The keypad's `10+`: ten more stones, and the cursor waits for the last digit. */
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

/** Begins the count again if it has been begun, and otherwise goes back a hole. */
export function stepBack(entry: Entry): Entry {
  return atHole(entry, entry.isBegun ? entry.hole : entry.hole - 1);
}
