// What every game's board adapter takes, so that a screen can show any game and get its moves back.
import type { ComponentChildren, VNode } from 'preact';
import type { Marks } from '../../core/board-marks.js';
import type { Action } from '../ui/button.js';

export interface GameBoardProps<Frame, Move> {
  /** The position, with the events that led to it. A timeline is one. */
  frame: Frame;
  marks?: Marks<Move>;
  /** The players' names, by seat, where the board shows them. */
  names?: readonly string[];
  /** The seat that a screen reader calls yours. */
  you?: number | undefined;
  /** By seat: a few words after a player's name, and a small picture before it. */
  notes?: readonly (string | undefined)[];
  portraits?: readonly ComponentChildren[];
  /** Gets each move from a tap, a swipe or a key, legal or not. Without it the board takes none. */
  onMove?(this: void, move: Move): void;
  /** Called once the pieces have come to rest in this frame. */
  onSettled?(this: void, frame: Frame): void;
  /** The seat whose side is nearest the player. The first, unless given. */
  nearSeat?: number;
  /** The frame that moves are made from, while the board shows one that followed from it. */
  origin?: Frame;
  /** It is not the player's move. A try at one calls `onTooSoon` in place of `onMove`. */
  waiting?: boolean;
  onTooSoon?: () => void;
  /** False when the frame was jumped to, so that its pieces do not travel. */
  isStep?: boolean;
  /** `study` shows every count whatever the settings say, and `teaching` makes a move easier to follow too. */
  purpose?: 'play' | 'study' | 'teaching';
}

/** A game's board, for a screen that serves several games. */
export interface BoardAdapter<Frame, Move> {
  /** It also takes the game's keys, and B, which reads the position aloud. */
  Board(this: void, props: GameBoardProps<Frame, Move>): VNode;
  /** Buttons that make a move, where the board has none. They show only once chosen with `padItem`. */
  Pad?(this: void, props: { onMove: (move: Move) => void }): VNode;
  /** For the screen's menu. */
  padItem?(this: void): Action;
  /** The position in words. */
  describe(frame: Frame, names: readonly string[], you?: number): string;
}
