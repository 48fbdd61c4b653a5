// Where the player is: the hash route, as a signal.
import { signal } from '@preact/signals';
import type { GameName } from '../../core/game.js';
import { trimLink } from '../../core/routes.js';

/** `#/review?game=abc` has the path `/review` and one parameter. */
export interface Address {
  readonly path: string;
  readonly params: URLSearchParams;
}

function placeInAddress(): Address {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/.exec(trimLink(location.hash)) ?? [];
  return { path: `/${path.replace(/^\/+|\/+$/g, '')}`, params: new URLSearchParams(query) };
}

export const place = signal(placeInAddress());

/** The game that is being played with a friend, which its route does not name. */
export const friendsGameShown = signal<GameName | null>(null);

export const isSettingsOpen = signal(false);

const firstPlace = place.peek();

window.addEventListener('hashchange', () => {
  isSettingsOpen.value = false;
  place.value = placeInAddress();
});

/** False until the player leaves the screen that the page opened on. */
export function hasNavigated(): boolean {
  return place.peek() !== firstPlace;
}

/** Goes to a route such as `#/2048`. With `replace`, Back skips the current one. */
export function go(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}
