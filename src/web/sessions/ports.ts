// The browser's storage, clock and chance, for the sessions.
import type { GameName } from '../../core/game.js';
import type { PlayPorts } from '../../session/ports.js';
import { localSlot } from '../platform/storage/local.js';
import { notify } from '../ui/notices.js';

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(14)), (byte) =>
    (byte % 36).toString(36),
  ).join('');
}

/** The ports for one game's save. */
export function browserPorts(game: GameName): PlayPorts {
  return {
    slot: localSlot(game),
    newId,
    now: () => new Date().toISOString(),
    async addScores(entries) {
      const isSafe = await (await import('../platform/scores/store.js')).addScores(entries);
      if (!isSafe)
        notify({
          kind: 'warning',
          text: 'This score could not be stored yet. Keep the page open, or export it from the high scores.',
        });
      return isSafe;
    },
    keepGame: async (kept) => (await import('../platform/storage/history.js')).keepGames([kept]),
  };
}
