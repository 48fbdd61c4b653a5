// What this terminal keeps for live games: its player on each host, and the moves still to be sent.
import type { StoredValue } from '../../core/device.js';
import type { Outbox } from '../../online/match/unsent.js';
import type { Identity } from '../../online/protocol.js';
import { IDENTITY, NO_IDENTITY, UNSENT_MOVES, type Seats } from '../../player/identity.js';
import { makeDataFolderPrivate, makePrivate } from '../paths.js';
import { currentProfile, openDevice, savesFolder } from './device.js';

/** Its tokens hold the player's seats, so it is first hidden from the machine's other users. */
export function ownSeats(profile = currentProfile()): StoredValue<Seats> {
  makeDataFolderPrivate();
  makePrivate(savesFolder());
  return openDevice(profile).value(IDENTITY, NO_IDENTITY);
}

/** Stores who this terminal is on a host; undefined forgets it. False if that cannot be stored. */
export function keepPlayer(seats: StoredValue<Seats>, address: string, player?: Identity): boolean {
  return seats.update(({ hosts }) => {
    const { [address]: _, ...others } = hosts ?? {};
    return { hosts: player ? { ...others, [address]: player } : others };
  });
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
