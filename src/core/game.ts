// What both games have in common, so that undo, saving and replay are written once.
import type { Result } from './result.js';

/** The games, by the names that records, scores and routes use. */
export const GAME_NAMES = ['mancala', '2048'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** Each game's name as people read it. */
export const GAME_TITLES: Record<GameName, string> = { mancala: 'Mancala', '2048': '2048' };

/** The state after a move, and what happened on the way, in order. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The rules of one game. Every member is pure. */
export interface Game<State, Move, Event> {
  legalMoves(state: State): Move[];
  isOver(state: State): boolean;
  play(state: State, move: Move): Result<Step<State, Event>>;
  /** The one character that stands for a move in a record. */
  letterOf(move: Move): string;
  moveOf(letter: string): Move | undefined;
}
