// Where a hosted game's result goes in this browser. However often the game is opened, it counts once.
import type { PlayPorts } from '../../session/ports.js';
import { findGame } from '../platform/storage/history.js';
import { identity } from '../platform/storage/identity.js';
import { DEVICE_PORTS } from './ports.js';

/** Far more than a host lists for a player. */
const REMEMBERED = 500;

export function wasKept(id: string): boolean {
  return identity.value.kept.includes(id);
}

export function hostedPorts(id: string): Omit<PlayPorts<unknown>, 'store'> {
  const isRepeat = wasKept(id);
  let scored = Promise.resolve(true);
  return {
    ...DEVICE_PORTS,
    addScores: (entries) => (isRepeat ? scored : (scored = DEVICE_PORTS.addScores(entries))),
    history: {
      ...DEVICE_PORTS.history,
      async keep(game) {
        const before = await findGame(game.id);
        const isKept = await DEVICE_PORTS.history.keep({
          ...game,
          date: before?.date ?? game.date,
        });
        if (isKept && (await scored) && !wasKept(id))
          identity.update(({ kept }) => ({ kept: [...kept, id].slice(-REMEMBERED) }));
        return isKept;
      },
    },
  };
}
