// The two clocks of a Mancala game. The one that runs is the game's deadline.
import { SIDES } from '../../games/mancala/position.js';
import type { HostedMancala } from '../hosted.js';
import { IDLE_GAME_LIFE_MS } from '../limits.js';

const LEAST_REWOUND_MS = 1000;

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

/** Whether a seat's clock runs for the move at `ply`. */
function runsAt({ clock, movers, swappedAt }: HostedMancala, seat: number, ply: number): boolean {
  return !clock?.waits || swappedAt !== null || movers.slice(0, ply).includes(String(seat));
}

export function startClock(game: HostedMancala, now: number): HostedMancala {
  const { clock, movers } = game;
  const seat = seatToMove(game);
  if (!clock || !runsAt(game, seat, movers.length))
    return { ...game, deadline: now + IDLE_GAME_LIFE_MS };
  return { ...game, clock: { ...clock, runs: true }, deadline: now + clock.left[seat]! };
}

/** Stops both clocks as they were when the turn of the move at `ply` came. */
export function rewindClocks(game: HostedMancala, ply: number): HostedMancala {
  const { clock, movers } = game;
  if (!clock) return game;
  const left = [...clock.left];
  const leftBefore = [...(game.leftBefore ?? [])];
  for (let undone = movers.length - 1; undone >= ply; undone--) {
    const seat = Number(movers[undone]);
    // Where the time before a move was not stored, only its increment can be undone.
    const gained = runsAt(game, seat, undone) ? clock.increment * 1000 : 0;
    left[seat] = leftBefore.pop() ?? Math.max(LEAST_REWOUND_MS, left[seat]! - gained);
  }
  return { ...game, clock: { ...clock, left, runs: false }, leftBefore };
}
