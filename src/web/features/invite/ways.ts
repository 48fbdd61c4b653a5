// What each way of playing a friend gives the Friends screen, and what a hosted game's view is given.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import type { GameView } from '../../../online/protocol.js';
import { notify } from '../../ui/notices.js';

/** In the order in which they are listed. `news` asks for nothing, but the menu shows it too. */
export const STAGES = ['your-turn', 'news', 'waiting', 'over'] as const;

export interface FriendRow {
  /** Also the row's key. */
  readonly href: string;
  readonly game: string;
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
  readonly game: string;
  readonly title: string;
  readonly pitch: string;
  /** The screen that starts such a game. */
  readonly href: string;
  /** It is offered only on a host. */
  readonly isLive: boolean;
  /** Its games on this device, newest first. Hosted games are listed without it. */
  readonly rows?: () => readonly FriendRow[];
}

/** For the screen at `#/play/ID`, which is redrawn with each new version of its game. */
export interface HostedProps<View extends GameView = GameView> {
  readonly game: View;
  /** The ids of the players who are connected; undefined until the host has said. */
  readonly present: readonly string[] | undefined;
}

/** What a game supplies for `#/play/ID`, once the game has begun. */
export interface HostedView<View extends GameView = GameView> {
  Screen(this: void, props: HostedProps<View>): VNode;
  /** Puts a game that has ended in the history, without its screen. */
  keep(game: View): void;
}

export type HostedViewLoader = (game: string) => Promise<HostedView>;

/** The `back` of every screen that Friends leads to. */
export const TO_FRIENDS = { href: hrefOf('/friends'), label: 'Friends' };

export const NO_HOST = 'This address has no host, so it has no live games.';

export const NOT_KEPT_HERE =
  'This address names a game that only one browser keeps. There, use the button that sends its link.';

/** Takes a game off the Friends screen, and offers Undo. `remove` returns the function that undoes it. */
export function removeRow(friend: string, remove: () => () => void): void {
  const run = remove();
  document.getElementById('friend-games')?.focus({ preventScroll: true });
  notify({ text: `The game with ${friend} is off the list.`, action: { label: 'Undo', run } });
}
