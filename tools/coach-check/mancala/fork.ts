// A Mancala move under review, with what is known of it apart from the coach.
import type { Solver } from '../../../src/engines/mancala/solver.js';
import type { Position, Side } from '../../../src/games/mancala/position.js';
import { openerValue, sowingOf, valueFor, type Sowing } from './values.js';

export interface Fork {
  readonly solver: Solver;
  readonly position: Position;
  readonly played: number;
  /** Who sits where at this move. */
  readonly names: Readonly<Record<Side, string>>;
  /** A swap may follow this turn. */
  readonly isOpening: boolean;
  /** On the first move after such a turn: whether one did. */
  readonly swapped: boolean | undefined;
}

/** The two lines of Show me. */
export type Lines = Readonly<Record<'played' | 'better', readonly Sowing[]>>;

/** To the mover, of their position or of one that follows it. */
export function worthOf({ solver, position, isOpening }: Fork, reached = position): number {
  return (isOpening ? openerValue : valueFor)(solver, position.turn, reached);
}

export function worthOfPit(fork: Fork, pit: number): number {
  return worthOf(fork, sowingOf(fork.solver, fork.position, pit).after);
}

export function lossOf(fork: Fork): number {
  return worthOf(fork) - worthOfPit(fork, fork.played);
}

/** Such as `a win into a loss`, if the move changed the result of best play. */
export function swingOf(fork: Fork): string | undefined {
  const [from, to] = [worthOf(fork), worthOfPit(fork, fork.played)].map(
    (value) => ['loss', 'draw', 'win'][Math.sign(value) + 1],
  );
  return from === to ? undefined : `a ${from} into a ${to}`;
}
