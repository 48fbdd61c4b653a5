// Where the menu looks for games that wait for the player. Each loads only if it can have one.
import { entryForGame } from '../../core/game.js';
import { device } from '../platform/storage/device.js';
import type { TurnSource } from '../features/menu/waiting.js';
import { IS_HOST } from '../platform/host/is-host.js';
import { GAME_VIEWS } from './games.js';

export const TURN_SOURCES: readonly TurnSource[] = [
  async (show) => {
    if (!device.keys().some((key) => key.startsWith('link:'))) return;
    const { FRIEND_WAYS } = await import('./friend-ways.js');
    show(FRIEND_WAYS.flatMap((way) => way.rows?.() ?? []));
  },
  async (show) => {
    if (!IS_HOST) return;
    const { hostedRows, refreshHostedRows } = await import('../features/friends/hosted.js');
    show(hostedRows());
    await refreshHostedRows((game) => entryForGame(GAME_VIEWS, game).hosted());
    show(hostedRows());
  },
];
