// What anyone with its link may see of a hosted game.
import { RECORD_FORMAT } from '../core/record.js';
import { record2048, type Record2048 } from '../games/2048/record.js';
import { seatToMove } from './clock.js';
import type { HostedGame, HostedRace } from './hosted.js';
import { pieOf } from './mancala.js';
import type { GameView } from './protocol.js';

/** A racer's game so far, or with no seat, the opening that all share. */
export function raceRecord({ size, seed, runs }: HostedRace, seat?: number): Record2048 {
  if (seed === null) return { format: RECORD_FORMAT, game: '2048', rules: { size }, moves: '' };
  return record2048(size, seed, seat === undefined ? '' : runs[seat]?.moves);
}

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
    series: { ...series, wins: players.map((player) => series.wins[player ?? ''] ?? 0) },
    greeting:
      greeting && greeter >= 0
        ? { seat: greeter, say: greeting.say, number: greeting.number }
        : null,
    next,
  };
  if (game.game === 'mancala') {
    const { clock } = game;
    return Object.assign(shared, {
      game: game.game,
      record: game.record,
      turn: status === 'playing' ? seatToMove(game) : null,
      pie: pieOf(game),
      offer: game.offer,
      clock: clock && {
        seconds: clock.seconds,
        increment: clock.increment,
        waits: clock.waits,
        left: clock.left,
        deadline: clock.runs ? game.deadline : null,
      },
    });
  }
  const { seconds, capacity, startsAt } = game;
  return Object.assign(shared, {
    game: game.game,
    record: raceRecord(game),
    seconds,
    capacity,
    startsAt,
    endsAt: startsAt === null ? null : startsAt + seconds * 1000,
    runs: game.runs.map(({ state, moves, done }) => ({
      grid: state.grid,
      score: state.score ?? 0,
      ply: moves.length,
      done,
      ...(status === 'over' && { moves }),
    })),
  });
}
