// Where the menu looks for games in which it is the player's turn. Each loads only if it can have one.
import type { TurnSource } from '../screens/menu/waiting.js';
import { IS_HOST } from '../platform/host/is-host.js';
import { linkSaves } from '../platform/storage/link-saves.js';

export const TURN_SOURCES: readonly TurnSource[] = [
  async () => {
    if (Object.keys(linkSaves()).length === 0) return [];
    return (await import('./friend-ways.js')).FRIEND_WAYS.flatMap((way) => way.rows?.() ?? []);
  },
  async () => (IS_HOST ? (await import('../screens/friends/hosted.js')).askForHostedRows() : []),
];
