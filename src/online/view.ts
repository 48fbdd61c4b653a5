// What anyone with its link may see of a hosted game.
import type { HostedGame } from './hosted.js';
import { HOSTED_KINDS } from './kinds.js';
import type { GameView } from './protocol.js';

export function viewOf(game: HostedGame): GameView {
  const { id, code, status, version, listed, result, series, greeting, next } = game;
  const players = game.seats.map((seat) => seat?.id ?? null);
  const greeter = greeting ? players.indexOf(greeting.by) : -1;
  const shared = {
    id,
    code,
    status,
    version,
    seats: game.seats.map((seat) => seat?.name ?? null),
    players,
    inviter: players.indexOf(game.inviter),
    listed,
    result,
    canAbort: status === 'playing' && !HOSTED_KINDS[game.game].haveTwoMoved(game),
    series: { ...series, wins: players.map((player) => series.wins[player ?? ''] ?? 0) },
    greeting:
      greeting && greeter >= 0
        ? { seat: greeter, say: greeting.say, number: greeting.number }
        : null,
    next,
  };
  return HOSTED_KINDS[game.game].view(game, shared);
}
