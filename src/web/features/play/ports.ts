// The browser's storage, clock and random ids, for the sessions.
import * as say from '../../../messages/compiled/common.js';
import type { History, PlayPorts } from '../../../play/ports.js';
import type { SaveCollection } from '../../../play/save.js';
import { device } from '../../platform/storage/device.js';
import { randomId } from '../../platform/storage/random-id.js';
import { notify } from '../../ui/notices.js';

const loadHistory = (): Promise<typeof import('../../platform/storage/history.js')> =>
  import('../../platform/storage/history.js');

export const browserHistory: History = {
  keep: async (game) => (await loadHistory()).keepGame(game),
  list: async () => (await loadHistory()).listGames(),
};

export function browserPorts<Play>(saves: SaveCollection<Play>, id = ''): PlayPorts<Play> {
  return { ...DEVICE_PORTS, store: device.open(saves, id, saves.document) };
}

export const DEVICE_PORTS: Omit<PlayPorts<unknown>, 'store'> = {
  history: browserHistory,
  newId: randomId,
  now: () => new Date().toISOString(),
  async addScores(entries) {
    const isSafe = await (await import('../../platform/scores/store.js')).addScores(entries);
    if (!isSafe) notify({ kind: 'warning', text: say.scoreNotStored });
    return isSafe;
  },
};
