// The moves of a game with undo and redo. Snapshots make move 100,000 cost what move 1 did.
import * as say from '../messages/compiled/timeline.js';
import type { Game } from './game.js';
import { fail, ok, unwrap, type Result } from './result.js';

const SNAPSHOT_INTERVAL = 128;

export interface Snapshot<State> {
  readonly at: number;
  readonly state: State;
}

/** A game so far. Immutable: every function here returns a new one. */
export interface Timeline<State, Move, Event> {
  readonly game: Game<State, Move, Event>;
  readonly start: State;
  readonly state: State;
  /** What the latest move did; empty at the start and after an undo. */
  readonly events: readonly Event[];
  /** The moves played, a letter each. */
  readonly moves: string;
  /** The moves undone, the next to redo first. */
  readonly undone: string;
  /** Oldest first. */
  readonly snapshots: readonly Snapshot<State>[];
}

export function startTimeline<S, M, E>(game: Game<S, M, E>, start: S): Timeline<S, M, E> {
  return { game, start, state: start, events: [], moves: '', undone: '', snapshots: [] };
}

/** Plays a move, which ends any chance to redo. */
export function advance<S, M, E>(timeline: Timeline<S, M, E>, move: M): Result<Timeline<S, M, E>> {
  const { game, start } = timeline;
  const step = game.play(timeline.state, move);
  if (!step.ok) return step;
  const { state, events } = step.value;
  const moves = timeline.moves + game.letterOf(move);
  const isDue = moves.length % SNAPSHOT_INTERVAL === 0;
  const snapshots = isDue
    ? [...timeline.snapshots, { at: moves.length, state }]
    : timeline.snapshots;
  return ok({ game, start, state, events, moves, undone: '', snapshots });
}

/** Plays a string of move letters. A failure names the move, counting from 1. */
export function advanceAll<S, M, E>(
  timeline: Timeline<S, M, E>,
  letters: string,
): Result<Timeline<S, M, E>> {
  let current = timeline;
  for (const letter of letters) {
    const move = current.game.moveOf(letter);
    const next = move === undefined ? fail('bad-move', say.notAMove) : advance(current, move);
    if (!next.ok) {
      const which = { number: String(current.moves.length + 1), letter: JSON.stringify(letter) };
      return fail('illegal-move', `${say.cannotBePlayed(which)} ${next.error.message}`);
    }
    current = next.value;
  }
  return ok(current);
}

/** Replays `moves` from the newest of `snapshots` that lies within them, or else from the start. */
export function resume<S, M, E>(
  timeline: Timeline<S, M, E>,
  moves: string,
  snapshots: readonly Snapshot<S>[] = [],
): Result<Timeline<S, M, E>> {
  const kept = snapshots.filter(({ at }) => at <= moves.length);
  const { at, state } = kept.at(-1) ?? { at: 0, state: timeline.start };
  const base = {
    ...timeline,
    state,
    events: [],
    moves: moves.slice(0, at),
    undone: '',
    snapshots: kept,
  };
  return advanceAll(base, moves.slice(at));
}

/** Goes back until `count` moves are left, keeping the rest for redo. */
export function rewind<S, M, E>(timeline: Timeline<S, M, E>, count: number): Timeline<S, M, E> {
  const { moves, undone, snapshots } = timeline;
  if (count < 0 || count >= moves.length) return timeline;
  const earlier = unwrap(resume(timeline, moves.slice(0, count), snapshots));
  return { ...earlier, events: [], undone: moves.slice(count) + undone };
}

export function undo<S, M, E>(timeline: Timeline<S, M, E>): Timeline<S, M, E> {
  return rewind(timeline, timeline.moves.length - 1);
}

export function redo<S, M, E>(timeline: Timeline<S, M, E>): Timeline<S, M, E> {
  const later = advanceAll(timeline, timeline.undone.slice(0, 1));
  if (timeline.undone === '' || !later.ok) return timeline;
  return { ...later.value, undone: timeline.undone.slice(1) };
}

/** The timeline just after move `count`, with that move's events: one frame of a replay. */
export function frameAt<S, M, E>(timeline: Timeline<S, M, E>, count: number): Timeline<S, M, E> {
  if (count >= timeline.moves.length && timeline.events.length > 0) return timeline;
  if (count <= 0) return rewind(timeline, 0);
  return redo(rewind(timeline, Math.min(count, timeline.moves.length) - 1));
}

/** The timeline after `count` moves and then `move`, which need not be the one that was played. */
export function branchAt<S, M, E>(
  timeline: Timeline<S, M, E>,
  count: number,
  move: M,
): Result<Timeline<S, M, E>> {
  const frame = frameAt(timeline, count);
  return advance({ ...frame, state: frame.game.unscripted?.(frame.state) ?? frame.state }, move);
}
