// Who the player is to friends: a name, and on a host the token that holds their seats.
import * as v from 'valibot';
import { plainDocument } from '../../../core/document.js';
import { settings } from './settings.js';
import { storedValue } from './stored-value.js';

const PLAYER = v.object({ id: v.string(), name: v.string(), token: v.string() });

type Player = v.InferOutput<typeof PLAYER>;

const SHAPE = v.object({
  name: v.fallback(v.string(), ''),
  /** As the host at this address knows them. */
  player: v.optional(PLAYER),
  /** Those who came in a backup, or were here before a switch: see `playAs`. */
  players: v.optional(v.array(PLAYER), []),
  /** The latest hosted games to have reached the history. One that is removed there stays removed. */
  kept: v.fallback(v.array(v.string()), []),
});

export const IDENTITY_DOCUMENT = plainDocument('identity', SHAPE, [
  (older) => ({ ...older, players: [] }),
]);

export const identity = storedValue('identity', IDENTITY_DOCUMENT, v.parse(SHAPE, {}));

/** The name that friends see; empty until the player has given one. */
export function ownName(): string {
  return identity.value.name || settings.value.name;
}

/** Each once, as last given. */
function distinct(players: readonly (Player | undefined)[]): Player[] {
  return [...new Map(players.flatMap((player) => (player ? [[player.id, player]] : []))).values()];
}

/** Those whose seats this browser can take up with `playAs`. */
export function otherPlayers(): Player[] {
  const { player, players } = identity.value;
  return players.filter(({ id }) => id !== player?.id);
}

export function isPlayingAs(player: Player | undefined): boolean {
  return player?.id === identity.value.player?.id;
}

export function playAs(chosen: Player): void {
  identity.update(({ player, players }) => ({
    name: chosen.name,
    player: chosen,
    players: distinct([...players, player]),
  }));
}

/** A browser that is already a player stays that player, and keeps the backup's beside it. */
export function restoreIdentity(theirs: v.InferOutput<typeof SHAPE>): boolean {
  return identity.store((ours) => {
    const player = ours.player ?? theirs.player;
    const players = distinct([...theirs.players, theirs.player, ...ours.players]);
    return {
      name: ours.player ? ours.name || ours.player.name : theirs.name || ours.name,
      player,
      players: players.filter(({ id }) => id !== player?.id),
      kept: [...new Set([...theirs.kept, ...ours.kept])],
    };
  });
}
