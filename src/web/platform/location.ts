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

/** How many games with friends wait for this player. */
export const waitingCount = signal(0);

export const isSettingsOpen = signal(false);

const firstPlace = place.peek();
let hasActed = false;

for (const input of ['pointerdown', 'click', 'keydown'])
  window.addEventListener(input, () => (hasActed = true), { capture: true });

window.addEventListener('hashchange', () => {
  isSettingsOpen.value = false;
  const next = placeInAddress();
  hasActed &&= next.path === place.peek().path;
  place.value = next;
});

/** Whether the player has touched this screen since arriving at it, or reloading it. */
export function hasActedHere(): boolean {
  return hasActed;
}

/** False until the player leaves the screen that the page opened on. */
export function hasNavigated(): boolean {
  return place.peek() !== firstPlace;
}

/** Goes to a route such as `#/2048`. With `replace`, Back skips the current one. */
export function go(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}
