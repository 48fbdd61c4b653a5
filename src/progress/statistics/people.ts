// Whose games they are, on a device that several people share.
import { nameKey } from '../../scores/name.js';
import type { KeptPlayer } from '../../play/kept-game.js';
import type { GameSummary } from './summary.js';

const keys = new Map<string, string>();

/** A cached `nameKey`, which is too slow to call for every game. */
export function personKey(name: string): string {
  let key = keys.get(name);
  if (key === undefined) keys.set(name, (key = nameKey(name)));
  return key;
}

export function isLocal({ level, remote }: KeptPlayer): boolean {
  return level === undefined && !remote;
}

/** Whether someone played on this device under `name`, or under any name if it is null. */
export function isOwn(player: KeptPlayer, name: string | null): boolean {
  return isLocal(player) && (name === null || personKey(player.name) === personKey(name));
}

/** Undefined where both seats are `name`'s: whoever won, one of them lost. */
export function ownSeat({ players }: GameSummary, name: string | null): number | undefined {
  let own: number | undefined;
  for (let seat = 0; seat < players.length; seat++) {
    if (!isOwn(players[seat]!, name)) continue;
    if (own !== undefined) return undefined;
    own = seat;
  }
  return own;
}

/**
 * Everyone who played on this device, as last spelt, those with most games first. `games` are
 * oldest first.
 */
export function peopleIn(games: readonly GameSummary[]): string[] {
  const people = new Map<string, { name: string; played: number }>();
  for (const { players } of games) {
    for (const player of players) {
      if (!isLocal(player)) continue;
      const key = personKey(player.name);
      let person = people.get(key);
      if (!person) people.set(key, (person = { name: '', played: 0 }));
      person.name = player.name;
      person.played++;
    }
  }
  return [...people.values()].sort((a, b) => b.played - a.played).map(({ name }) => name);
}
