// The board of a review, and what each game supplies to draw it.
import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Subject } from '../../../coach/review/judge.js';
import type { Review } from '../../../coach/review/review.js';
import type { Move } from '../../../coach/review/verdict.js';
import { unwrap } from '../../../core/result.js';
import { advance, frameAt } from '../../../core/timeline.js';

/** What a board shows: the game after `at` moves. */
interface Showing<Own extends Move> {
  readonly review: Review;
  readonly at: number;
  /** The move that was played from here, and a better one, to point out. */
  readonly played?: { readonly move: Own; readonly isError: boolean } | undefined;
  readonly better?: Own | undefined;
  /** A move to play from here in place of the game's. */
  readonly tried?: Own | undefined;
  readonly onMove?: (move: Move) => void;
  /** Called once the board has finished showing `at`. */
  readonly onSettled?: (at: number) => void;
}

export interface BoardProps<Line, Own extends Move> extends Showing<Own> {
  /** The game up to `at`, and then the move tried. */
  readonly frame: Line;
}

export interface ReviewView<Of extends Subject = Subject, Own extends Move = Move> {
  readonly beatMs: number;
  /** Buttons that make a move, where the board has none. */
  readonly Pad?: ComponentType<{ onMove: (move: Move) => void }>;
  Board(this: void, props: BoardProps<Of['timeline'], Own>): VNode;
  analysisLink(subject: Of, at: number): string;
}

export function ReviewBoard({ view, ...showing }: Showing<Move> & { view: ReviewView }): VNode {
  const { review, at, tried } = showing;
  const frame = useMemo(() => {
    const before = frameAt(review.subject.timeline, at);
    return tried === undefined ? before : unwrap(advance(before, tried));
  }, [at, tried]);
  const unmarked = tried !== undefined && { played: undefined, better: undefined };
  return <view.Board {...showing} {...unmarked} frame={frame} />;
}
