// What each way of playing a friend gives the Friends screen, and what a hosted game's view is given.
import type { GameName } from '../../../core/game.js';
import type { GameView } from '../../../online/protocol.js';

/** A game in a list. The stages are in the order in which they are listed. */
export const STAGES = ['your-turn', 'waiting', 'over'] as const;

export interface FriendRow {
  /** Also the row's key. */
  readonly href: string;
  readonly game: GameName;
  /** Who it is against, such as `Ben`. */
  readonly title: string;
  /** How it stands, such as `Mancala by link · 12 to 9`. */
  readonly detail: string;
  readonly stage: (typeof STAGES)[number];
  /** Such as `Your turn`. */
  readonly badge?: string | undefined;
  /** Gives the row a button that takes it off the list. */
  readonly remove?: () => void;
}

export interface FriendWay {
  readonly game: GameName;
  readonly title: string;
  readonly pitch: string;
  /** The screen that starts such a game. */
  readonly href: string;
  /** It is offered only on a host. */
  readonly isLive: boolean;
  /** A hook for its games on this device, newest first. Hosted games are listed without it. */
  readonly useRows?: () => readonly FriendRow[];
}

/** For the screen at `#/play/ID`, which is redrawn with each new version of its game. */
export interface HostedProps<View extends GameView = GameView> {
  readonly game: View;
  /** The ids of the players who are connected; undefined until the host has said. */
  readonly present: readonly string[] | undefined;
}

/** The `back` of every screen that Friends leads to. */
export const TO_FRIENDS = { href: '#/friends', label: 'Friends' };
