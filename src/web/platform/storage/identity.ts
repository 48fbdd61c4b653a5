// Who this browser's player is to friends: a name, and on a host the token that holds their seats.
import type { Identity } from '../../../online/protocol.js';
import { IDENTITY, NO_IDENTITY } from '../../../player/identity.js';
import { device } from './device.js';
import { scoreName } from './score-name.js';
import { profileName, settings } from './settings.js';

export const identity = device.value(IDENTITY, NO_IDENTITY);

/** The name that friends see; empty until the player has given one. */
export function ownName(): string {
  return identity.value.name || profileName() || settings.value.name || scoreName();
}

/** Those whose seats this browser can take up with `playAs`. */
export function otherPlayers(): Identity[] {
  const { player, players } = identity.value;
  return players.filter(({ id }) => id !== player?.id);
}

export function playAs(chosen: Identity): void {
  const others = otherPlayers().filter(({ id }) => id !== chosen.id);
  identity.update(({ player }) => ({
    name: chosen.name,
    player: chosen,
    players: player ? [...others, player] : others,
  }));
}
