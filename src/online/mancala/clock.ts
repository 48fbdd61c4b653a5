// The two clocks of a Mancala game. The one that runs is the game's deadline.
import { SIDES } from '../../games/mancala/position.js';
import type { HostedMancala } from '../hosted.js';
import { IDLE_GAME_LIFE_MS } from '../limits.js';

export function seatToMove({ position }: HostedMancala): number {
  return SIDES.indexOf(position.turn);
}

/** Charges the seat to move for its thinking, and adds the increment if it has moved. */
export function stopClock(game: HostedMancala, now: number, hasMoved = false): HostedMancala {
  const { clock, deadline } = game;
  if (!clock?.runs) return game;
  const seat = seatToMove(game);
  // Host time is set back after an outage, which must not add to a clock.
  const left = Math.max(0, Math.min(clock.left[seat]!, deadline! - now));
  const gained = hasMoved ? clock.increment * 1000 : 0;
  return { ...game, clock: { ...clock, left: clock.left.with(seat, left + gained), runs: false } };
}

export function startClock(game: HostedMancala, now: number): HostedMancala {
  const { clock, movers, swappedAt } = game;
  const seat = seatToMove(game);
  const isWaiting = clock?.waits && swappedAt === null && !movers.includes(String(seat));
  if (!clock || isWaiting) return { ...game, deadline: now + IDLE_GAME_LIFE_MS };
  return { ...game, clock: { ...clock, runs: true }, deadline: now + clock.left[seat]! };
}
