// Hosted Mancala: sitting down, moving, the pie rule, and the ends of a game.
import { NO_SWAP, pieStage } from '../../core/pie.js';
import { createDice } from '../../core/random.js';
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { withFairness, type PieStage } from '../../core/two-player.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { formatPosition } from '../../games/mancala/notation.js';
import { isOver, leaderOf, SIDES } from '../../games/mancala/position.js';
import { mancalaRecord, replayMancala } from '../../games/mancala/record.js';
import { completeRules, randomStart } from '../../games/mancala/rules.js';
import { sow } from '../../games/mancala/sow.js';
import { nextInSeries } from '../../session/series.js';
import { seatToMove, startClock, stopClock } from './clock.js';
import {
  ended,
  invited,
  seatFor,
  whilePlaying,
  type HostedMancala,
  type Moment,
} from '../hosted.js';
import type { GameResult, Player } from '../protocol.js';
import type { ActionBody, InvitationTo } from '../requests.js';

export function inviteToMancala(
  id: string,
  inviter: Player,
  wanted: InvitationTo<'mancala'>,
  moment: Moment,
  board?: string,
): HostedMancala {
  const { first, clock, pie, listed } = wanted;
  const dice = createDice(moment.fresh());
  const rules = completeRules(wanted.rules);
  const start = wanted.randomStart
    ? (board ?? formatPosition(randomStart(rules, dice)))
    : undefined;
  const record = withFairness(mancalaRecord(rules, '', start), wanted);
  const starts = first === 'random' ? dice.int(2) === 0 : first === 'me';
  return {
    ...invited(id, inviter, listed, moment.now),
    game: 'mancala',
    seats: starts ? [seatFor(inviter), null] : [null, seatFor(inviter)],
    record,
    position: unwrap(replayMancala(record)).state,
    movers: '',
    pie,
    swappedAt: null,
    clock: clock ? { ...clock, left: SIDES.map(() => clock.seconds * 1000), runs: false } : null,
    offer: null,
    offered: [],
  };
}

export function joinMancala(game: HostedMancala, player: Player, now: number): HostedMancala {
  const seats = game.seats.map((seat) => seat ?? seatFor(player));
  return startClock({ ...game, seats, status: 'playing' }, now);
}

/** The other player starts. A random board is kept until each has started on it. */
export function mancalaRematch(game: HostedMancala, moment: Moment): HostedMancala {
  const { record, clock, pie, listed, series } = game;
  const next = nextInSeries({ origin: record, seats: game.seats }, series.number);
  const [second, starter] = next.seats;
  const invitation = inviteToMancala(
    game.next!,
    second!,
    {
      game: 'mancala',
      rules: record.rules ?? {},
      first: 'me',
      clock,
      pie,
      randomStart: record.start !== undefined,
      listed,
    },
    moment,
    next.origin.start,
  );
  return joinMancala(invitation, starter!, moment.now);
}

export function halt(game: HostedMancala, now: number): HostedMancala {
  return {
    ...stopClock(game, now),
    leftBefore: undefined,
    declined: undefined,
    offer: null,
    offered: [],
  };
}

export function endMancala(game: HostedMancala, result: GameResult, now: number): HostedMancala {
  return ended(halt(game, now), result);
}

export function move(
  game: HostedMancala,
  seat: number,
  { ply, move: pit }: ActionBody<'moves'>,
  now: number,
): Result<HostedMancala> {
  const { record, movers, offer, clock, leftBefore = [] } = game;
  if (record.moves[ply] === String(pit) && movers[ply] === String(seat)) return ok(game);
  const playing = whilePlaying(game);
  if (!playing.ok) return playing;
  if (ply !== record.moves.length) return stale(game);
  if (seat !== seatToMove(game)) return fail('not-your-turn', 'It is not your turn.');
  const sown = sow(game.position, pit, record.rules);
  if (!sown.ok) return fail('illegal-move', sown.error.message);

  const { position } = sown.value;
  const moved: HostedMancala = {
    ...stopClock(game, now, true),
    record: { ...record, moves: record.moves + pit },
    position,
    movers: movers + seat,
    leftBefore: clock ? [...leftBefore, clock.left[seat]!] : undefined,
    // Moving answers an offer with no, but a player's own offer of a draw stands.
    offer: offer?.kind === 'draw' && offer.seat === seat ? offer : null,
    declined: undefined,
    offered: [],
  };
  if (!isOver(position)) return ok(startClock(moved, now));
  const leader = leaderOf(position);
  return ok(endMancala(moved, { winner: leader && SIDES.indexOf(leader), reason: 'stones' }, now));
}

export function stale({ record }: HostedMancala): Result<never> {
  return fail('stale', `The game has changed: the next ply is ${record.moves.length}.`);
}

export function pieOf({ record, status }: HostedMancala): PieStage {
  const stage = pieStage(MANCALA_KIND, record);
  return status === 'over' && (stage === 'ahead' || stage === 'open') ? 'passed' : stage;
}

/** Exchanges the players, each with their clock. North is still to move. */
export function swap(game: HostedMancala, seat: number, now: number): Result<HostedMancala> {
  if (game.swappedAt !== null && seat === 0) return ok(game);
  if (pieOf(game) !== 'open' || seat !== 1) return NO_SWAP;
  const { clock } = stopClock(game, now, true);
  const swapped: HostedMancala = {
    ...game,
    record: { ...game.record, swapped: true },
    seats: game.seats.toReversed(),
    clock: clock && { ...clock, left: clock.left.toReversed() },
    movers: '1'.repeat(game.movers.length),
    swappedAt: game.movers.length,
    offer: null,
    declined: undefined,
    offered: [],
  };
  return ok(startClock(swapped, now));
}

export function mancalaTimeUp(game: HostedMancala): HostedMancala {
  const result: GameResult = game.clock?.runs
    ? { winner: 1 - seatToMove(game), reason: 'time' }
    : { winner: null, reason: 'abandoned' };
  return endMancala(game, result, game.deadline!);
}
