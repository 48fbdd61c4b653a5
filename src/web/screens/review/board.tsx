// The board of a review, and what each game supplies to draw it.
import type { ComponentType, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Subject } from '../../../coach/review/judge.js';
import type { Review } from '../../../coach/review/review.js';
import type { Move } from '../../../coach/review/verdict.js';
import { unwrap, type Result } from '../../../core/result.js';
import { branchAt, frameAt } from '../../../core/timeline.js';

/** What a board shows: the game after `at` moves. */
interface Showing<Own extends Move> {
  readonly review: Review;
  readonly at: number;
  /** The move that was played from here, and a better one, to point out. */
  readonly played?: { readonly move: Own; readonly isError: boolean } | undefined;
  readonly better?: Own | undefined;
  /** The holes or cells that the comment speaks of. */
  readonly places?: readonly number[] | undefined;
  /** A move from the position at `at`, whatever the board shows. */
  readonly onMove?: (move: Move) => void;
  /** Called once the board has finished showing a frame. */
  readonly onSettled?: (frame: Subject['timeline']) => void;
}

export interface BoardProps<Line, Own extends Move> extends Showing<Own> {
  /** The game up to `at`, or a line that branches from there. */
  readonly frame: Line;
  /** The frame is one move on from the last, so its pieces may travel. */
  readonly isStep: boolean;
}

/** A game as another program's file. */
export interface Export {
  readonly label: string;
  readonly extension: string;
  bytesOf(record: Subject['record']): Result<Uint8Array<ArrayBuffer>>;
}

export interface ReviewView<Of extends Subject = Subject, Own extends Move = Move> {
  /** The pause between two moves that play by themselves. */
  readonly beatMs: number;
  /** Buttons that make a move, where the board has none. */
  readonly Pad?: ComponentType<{ onMove: (move: Move) => void }>;
  readonly export?: Export;
  Board(this: void, props: BoardProps<Of['timeline'], Own>): VNode;
  analysisLink(subject: Of, at: number): string;
}

/** `tried` is a move to play in place of the game's. */
export function ReviewBoard({
  view,
  tried,
  ...showing
}: Showing<Move> & { view: ReviewView; tried?: Move | undefined }): VNode {
  const { review, at } = showing;
  const last = useRef(at);
  const shown = useMemo(() => {
    const { timeline } = review.subject;
    const isStep = tried !== undefined || at === last.current + 1;
    last.current = at;
    return {
      isStep,
      frame: tried === undefined ? frameAt(timeline, at) : unwrap(branchAt(timeline, at, tried)),
    };
  }, [review, at, tried]);
  const unmarked = tried !== undefined && {
    played: undefined,
    better: undefined,
    places: undefined,
  };
  return <view.Board {...showing} {...unmarked} {...shown} />;
}
