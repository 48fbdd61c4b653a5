// Adds a hosted game's result to a device's scores and history once, however often it is opened.
import type { PlayPorts } from '../play/ports.js';

/** Far more than a host lists for a player. */
const REMEMBERED = 500;

type DevicePorts = Omit<PlayPorts<unknown>, 'store'>;

/** The ids of the latest hosted games to have reached the scores and the history. */
export interface KeptIds {
  read(): readonly string[];
  write(ids: string[]): void;
}

export function keptOnce(ports: DevicePorts, id: string, keptIds: KeptIds): DevicePorts {
  const isRepeat = keptIds.read().includes(id);
  let scored = Promise.resolve(true);
  return {
    ...ports,
    addScores: (entries) => (isRepeat ? scored : (scored = ports.addScores(entries))),
    history: {
      ...ports.history,
      async keep(game) {
        const before = isRepeat ? await ports.history.list() : [];
        const { date } = before.find((other) => other.id === game.id) ?? game;
        const isKept = await ports.history.keep({ ...game, date });
        if (isKept && (await scored) && !keptIds.read().includes(id))
          keptIds.write([...keptIds.read(), id].slice(-REMEMBERED));
        return isKept;
      },
    },
  };
}
