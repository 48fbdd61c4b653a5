// What the review screens need from a game, so that they are written once for both.
import type { ComponentType } from 'preact';
import type { Player, SharedGame } from '../../../session/shared-game.js';
import type { AnyVerdict } from '../../../coach/review/summary.js';
import type { Verdicts } from '../../../coach/review/verdict.js';

/** A pit or a direction. */
export type Move = AnyVerdict['played'];

/** What a board shows: the game after `at` moves. */
export interface BoardView {
  at: number;
  /** The move that was played from here, to point out. */
  played?: { readonly move: Move; readonly isError: boolean } | undefined;
  /** A better move, to point out. */
  better?: Move | undefined;
  /** A move to play from here in place of the game's. */
  tried?: Move | undefined;
  /** Makes the board take moves. */
  onMove?: (move: Move) => void;
  /** Called once the board has finished showing `at`. */
  onSettled?: (at: number) => void;
}

/** The answer to a second try at a mistake. */
export interface Attempt {
  readonly isRight: boolean;
  readonly text: string;
}

/** A game under review. */
export interface Subject {
  readonly game: SharedGame;
  readonly players: readonly Player[];
  /** The number of moves. */
  readonly length: number;
  /** A sentence on how the game ended. */
  readonly result: string;
  /** The pause between two moves of a replay. */
  readonly beatMs: number;
  /** Fills up as `judge` runs. */
  readonly verdicts: Verdicts<AnyVerdict>;
  readonly Board: ComponentType<BoardView>;
  /** Judges what is left to judge, yielding as results come. `thorough` takes far longer. */
  judge(signal: AbortSignal, thorough: boolean): AsyncIterable<unknown>;
  /** True while the verdicts are a stand-in's, because the engine could not be loaded. */
  isRough?(): boolean;
  /** A sentence on what decided the game, once every move has a verdict. */
  overview(): string;
  /** Why a move cannot be played after `at` moves, if it cannot. */
  refusal(at: number, move: Move): string | undefined;
  /** Compares a legal move with the best one. */
  attempt(verdict: AnyVerdict, move: Move, signal: AbortSignal): Promise<Attempt>;
  analysisLink(at: number): string;
}
