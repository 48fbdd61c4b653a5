// What a sowing game adds to its description, and what its boards are handed.
import { unwrap } from '../../core/result.js';
import { advanceAll, rewind, type Timeline } from '../../core/timeline.js';
import type { TwoPlayerKind, TwoPlayerRecord } from '../../core/two-player.js';
import { pitHole, pitNumber, type Position } from './board.js';

/** One thing that a board shows of a move. */
export type Movement =
  | { readonly type: 'lifted'; readonly hole: number; readonly count: number }
  | { readonly type: 'sown'; readonly hole: number }
  /** Everything in the holes `from` goes to the hole `to`, or off the board when that is null. */
  | {
      readonly type: 'captured' | 'swept';
      readonly from: readonly number[];
      readonly to: number | null;
    }
  /** A rule was at work in those of these holes that are not empty, and nothing moved. */
  | { readonly type: 'noted'; readonly holes: readonly number[] }
  /** The mover goes again, because the move ended in this hole. */
  | { readonly type: 'bonus'; readonly hole: number };

/** A move is the number of one of the mover's pits. */
export interface SowingKind<
  R extends TwoPlayerRecord = TwoPlayerRecord,
  S extends Position = Position,
  E = unknown,
> extends TwoPlayerKind<R, S, E> {
  /** What is sown. */
  readonly piece: 'stone' | 'seed';
  movementsOf(events: readonly E[]): Movement[];
}

export type SowingTimeline = Timeline<Position, number, unknown>;

/** All that a board needs to show a game, so that it has to know no rule. */
export interface BoardState {
  readonly position: Position;
  /** The holes that may be sown. None once the game is over. */
  readonly legal: readonly number[];
  /** Where the last piece from a legal hole would land. */
  landingOf(hole: number): number | undefined;
  /** With `moves`, tells whether one state follows from another. */
  readonly start: Position;
  readonly moves: string;
  /** The latest move; empty at the start and after an undo. */
  readonly movements: readonly Movement[];
  /** Every move since `start`. It replays the game. */
  history(): Movement[];
}

export function boardStateOf(kind: SowingKind, timeline: SowingTimeline): BoardState {
  const { game, state, start, moves, events } = timeline;
  return {
    position: state,
    legal: game.legalMoves(state).map((pit) => pitHole(state.turn, pit)),
    landingOf: (hole) =>
      kind
        .movementsOf(unwrap(game.play(state, pitNumber(hole))).events)
        .findLast((movement) => movement.type === 'sown')?.hole,
    start,
    moves,
    movements: kind.movementsOf(events),
    history() {
      let frame = rewind(timeline, 0);
      return [...moves].flatMap((letter) => {
        frame = unwrap(advanceAll(frame, letter));
        return kind.movementsOf(frame.events);
      });
    },
  };
}
