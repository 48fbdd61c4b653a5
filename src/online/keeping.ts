// Where a hosted game's result goes on a device. However often the game is opened, it counts once.
import type { PlayPorts } from '../session/ports.js';

/** Far more than a host lists for a player. */
const REMEMBERED = 500;

type DevicePorts = Omit<PlayPorts<unknown>, 'store'>;

/** The ids of the latest hosted games to have reached the scores and the history. */
export interface Ledger {
  read(): readonly string[];
  write(ids: string[]): void;
}

export function keptOnce(ports: DevicePorts, id: string, ledger: Ledger): DevicePorts {
  const isRepeat = ledger.read().includes(id);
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
        if (isKept && (await scored) && !ledger.read().includes(id))
          ledger.write([...ledger.read(), id].slice(-REMEMBERED));
        return isKept;
      },
    },
  };
}
