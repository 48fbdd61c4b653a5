// The 2048 race: one seed, one deadline, and every move replayed.
import { seededRandom } from '../../core/random.js';
import { fail, ok, type Result } from '../../core/result.js';
import { formatNumber } from '../../core/text.js';
import { advanceAll, startTimeline } from '../../core/timeline.js';
import { GAME_2048, openingState } from '../../games/2048/game.js';
import { isGameOver } from '../../games/2048/grid.js';
import { restoreState, storeState } from '../../games/2048/record.js';
import {
  ended,
  invited,
  seatFor,
  whilePlaying,
  type HostedRace,
  type Moment,
  type Run,
} from '../hosted.js';
import { MAX_RACE_MOVES } from '../limits.js';
import type { Player } from '../protocol.js';
import type { ActionBody, InvitationTo } from '../requests.js';

export const COUNTDOWN_MS = 4000;
/** Moves made just before the end are still on their way. */
export const LAST_MOVES_MS = 2000;

export function inviteToRace(
  id: string,
  inviter: Player,
  { rules, seconds, capacity, listed }: InvitationTo<'2048'>,
  now: number,
): HostedRace {
  return {
    ...invited(id, inviter, listed, now),
    game: '2048',
    seats: [seatFor(inviter)],
    size: rules.size,
    seconds,
    capacity,
    seed: null,
    startsAt: null,
    runs: [],
  };
}

/** A race for as many, which the others join as they ask for it. */
export function raceRematch(game: HostedRace, inviter: Player, now: number): HostedRace {
  const { size, seconds, seats, listed } = game;
  const capacity = seats.length;
  const again = { game: '2048', rules: { size }, seconds, capacity, listed } as const;
  return inviteToRace(game.next!, inviter, again, now);
}

function countDown(game: HostedRace, moment: Moment): HostedRace {
  const seed = moment.fresh();
  const state = storeState(openingState(game.size, seededRandom(seed)));
  const startsAt = moment.now + COUNTDOWN_MS;
  return {
    ...game,
    status: 'playing',
    seed,
    startsAt,
    deadline: startsAt + game.seconds * 1000 + LAST_MOVES_MS,
    runs: game.seats.map(() => ({ moves: '', state, done: false })),
  };
}

export function joinRace(game: HostedRace, player: Player, moment: Moment): HostedRace {
  const joined = { ...game, seats: [...game.seats, seatFor(player)] };
  return joined.seats.length === game.capacity ? countDown(joined, moment) : joined;
}

export function startRace(game: HostedRace, seat: number, moment: Moment): Result<HostedRace> {
  if (game.status === 'playing') return ok(game);
  if (game.status === 'over') return fail('game-over', 'The race is over.');
  if (game.seats[seat]!.id !== game.inviter) {
    return fail('not-inviter', 'Only the player who invited can start the race.');
  }
  if (game.seats.length < 2) return fail('alone', 'A race needs at least two players.');
  return ok(countDown(game, moment));
}

export function endRace(game: HostedRace): HostedRace {
  const scores = game.runs.map(({ state }) => state.score ?? 0);
  const best = Math.max(...scores);
  const winner = scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
  return ended(game, { winner, reason: 'score' });
}

function withRun(game: HostedRace, seat: number, run: Run): HostedRace {
  const changed = { ...game, runs: game.runs.with(seat, run) };
  return changed.runs.every(({ done }) => done) ? endRace(changed) : changed;
}

/** The racer's score stands. */
export function stopRun(game: HostedRace, seat: number): HostedRace {
  const run = game.runs[seat]!;
  return run.done ? game : withRun(game, seat, { ...run, done: true });
}

/** Takes a racer's moves from `ply` on. They may overlap those that the host has. */
export function extendRun(
  game: HostedRace,
  seat: number,
  { ply, moves }: ActionBody<'run'>,
  now: number,
): Result<HostedRace> {
  if (ply + moves.length > MAX_RACE_MOVES) {
    return fail('too-large', `A race has at most ${formatNumber(MAX_RACE_MOVES)} moves a player.`);
  }
  const run = game.runs[seat];
  if (run && ply <= run.moves.length && run.moves.startsWith(moves, ply)) return ok(game);
  const playing = whilePlaying(game);
  if (!playing.ok) return playing;
  const { moves: known, state, done } = run!;
  if (done) return fail('run-over', 'Your race is over.');
  if (known === '' && now < game.startsAt!) return fail('too-early', 'The countdown is running.');
  if (ply > known.length || !moves.startsWith(known.slice(ply))) {
    return fail('stale', `The host has ${known.length} of your moves, and these do not follow.`);
  }
  const added = moves.slice(known.length - ply);
  const played = advanceAll(startTimeline(GAME_2048, restoreState(state)), added);
  if (!played.ok) return played;
  const reached = played.value.state;
  const longer = {
    moves: known + added,
    state: storeState(reached),
    done: isGameOver(reached.grid),
  };
  return ok(withRun(game, seat, longer));
}
