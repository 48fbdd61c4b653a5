// A line of play on an analysis board: every position along it, and the one on show.
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import * as say from '../../messages/compiled/analysis.js';

/** A longer line drops its oldest moves, so that browsers still take its link. */
export const MAX_LINE_MOVES = 20_000;

/** Immutable. `frames[0]` is the start, and `moves[n]` leads from frame n to the next. */
export interface Line<Frame> {
  readonly frames: readonly Frame[];
  readonly moves: readonly string[];
  readonly at: number;
}

export type PlayMove<Frame> = (frame: Frame, move: string) => Result<Frame>;

export function startLine<Frame>(start: Frame): Line<Frame> {
  return { frames: [start], moves: [], at: 0 };
}

export function frameOf<Frame>({ frames, at }: Line<Frame>): Frame {
  return frames[at]!;
}

/** Shows the frame after `at` moves, or the nearest there is. */
export function goTo<Frame>(line: Line<Frame>, at: number): Line<Frame> {
  return { ...line, at: Math.max(0, Math.min(line.moves.length, at)) };
}

/** Plays a move from the frame on show. Any but the line's own next move replaces the rest of it. */
export function extend<Frame>(
  line: Line<Frame>,
  move: string,
  play: PlayMove<Frame>,
): Result<Line<Frame>> {
  const { frames, moves, at } = line;
  if (moves[at] === move) return ok(goTo(line, at + 1));
  const next = play(frameOf(line), move);
  if (!next.ok) return next;
  const first = Math.max(0, at + 1 - MAX_LINE_MOVES);
  return ok({
    frames: [...frames.slice(first, at + 1), next.value],
    moves: [...moves.slice(first, at), move],
    at: at + 1 - first,
  });
}

/** The line of these moves, showing its end. A failure names the move, counting from 1. */
export function lineOf<Frame>(
  start: Frame,
  moves: readonly string[],
  play: PlayMove<Frame>,
): Result<Line<Frame>> {
  const frames = [start];
  for (const [index, move] of moves.entries()) {
    const next = play(frames[index]!, move);
    if (!next.ok) {
      const cause = next.error.message;
      return fail('illegal-move', say.badMove({ number: index + 1, move: quote(move), cause }));
    }
    frames.push(next.value);
  }
  return ok({ frames, moves, at: moves.length });
}
