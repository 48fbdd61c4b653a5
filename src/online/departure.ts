// A hosted game once one of its players is deleted, or merged into another.
import { isRace } from './protocol.js';
import type { HostedGame, RefereePorts } from './hosted.js';
import { act, withSeat } from './referee.js';

/** What stands in for a name that was removed. */
export const NAMELESS = 'Player';

/** Everyone whom a game names: in a seat, or as the one who is challenged. */
export function namedIn(game: HostedGame): { readonly id: string; readonly name: string }[] {
  return [...game.seats, isRace(game) ? null : game.to].flatMap((named) => named ?? []);
}

export function withoutName(game: HostedGame, player: string): HostedGame {
  if (!isRace(game) && game.to?.id === player)
    return { ...game, to: { ...game.to, name: NAMELESS } };
  return withSeat(game, player, () => ({ name: NAMELESS }));
}

/** The player resigns, or declines, and their name is taken off. */
export function withoutPlayer(game: HostedGame, id: string, ports: RefereePorts): HostedGame {
  const type = game.seats.some((seat) => seat?.id === id) ? 'resign' : 'refuse';
  const left = act(game, { id, name: NAMELESS }, { type }, ports);
  return withoutName(left.ok ? left.value : game, id);
}

/**
 * The heir takes the player's place, under the name that the game began with. Undefined if both are
 * in it, since nobody can have two places.
 */
export function withHeir(game: HostedGame, player: string, heir: string): HostedGame | undefined {
  const ids = namedIn(game).map(({ id }) => id);
  if (!ids.includes(player)) return game;
  if (ids.includes(heir)) return undefined;
  const now = (id: string): string => (id === player ? heir : id);
  const handed: HostedGame = {
    ...withSeat(game, player, () => ({ id: heir })),
    inviter: now(game.inviter),
    greeting: game.greeting && { ...game.greeting, by: now(game.greeting.by) },
  };
  if (!isRace(handed))
    return handed.to ? { ...handed, to: { ...handed.to, id: now(handed.to.id) } } : handed;
  const wins = Object.entries(handed.series.wins).map(([id, count]) => [now(id), count] as const);
  return { ...handed, series: { ...handed.series, wins: Object.fromEntries(wins) } };
}
