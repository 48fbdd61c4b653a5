// What this terminal keeps for live games: its player on each host, and the moves still to be sent.
import { join } from 'node:path';
import type { StoredValue } from '../../core/device.js';
import type { Outbox } from '../../online/match/unsent.js';
import { KNOWN_HOSTS, UNSENT_MOVES, type KnownHosts } from '../../player/identity.js';
import { makeDataFolderPrivate, makePrivate } from '../paths.js';
import { openDevice, savesFolder } from './device.js';

/** Its tokens hold the player's seats, so it is first hidden from the machine's other users. */
export function knownHosts(): StoredValue<KnownHosts> {
  makeDataFolderPrivate();
  for (const path of [savesFolder(), join(savesFolder(), 'hosts.json')]) makePrivate(path);
  return openDevice().value(KNOWN_HOSTS, { players: {}, kept: [] });
}

export function fileOutbox(onRefused: Outbox['onRefused']): Outbox & { isStored: boolean } {
  const stored = openDevice().value(UNSENT_MOVES, { moves: [] });
  return {
    isStored: true,
    read: () => stored.value.moves,
    update(change) {
      this.isStored = stored.update(({ moves }) => ({ moves: change(moves) }));
    },
    onRefused,
  };
}
