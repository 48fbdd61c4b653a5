// What two Mancala players must agree on: a draw, a take-back, a rematch.
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { replayMancala } from '../../games/mancala/record.js';
import { rewindClocks, startClock } from './clock.js';
import { NO_REMATCH, wasPlayed, whilePlaying, type HostedMancala, type Moment } from '../hosted.js';
import { endMancala, stale } from './play.js';
import type { OfferKind } from '../protocol.js';
import type { ActionBody } from '../requests.js';

const NO_OFFER = fail('no-offer', 'That offer no longer stands.');

/** The ply of a seat's last move, unless a swap has settled it. */
export function lastMoveOf({ movers, swappedAt }: HostedMancala, seat: number): number | undefined {
  const ply = movers.lastIndexOf(String(seat));
  return ply >= (swappedAt ?? 0) ? ply : undefined;
}

function takeBack(game: HostedMancala, asker: number, now: number): HostedMancala {
  const ply = lastMoveOf(game, asker)!;
  const record = { ...game.record, moves: game.record.moves.slice(0, ply) };
  const position = unwrap(replayMancala(record)).state;
  const movers = game.movers.slice(0, ply);
  const stopped = rewindClocks(game, ply);
  return startClock({ ...stopped, record, position, movers, offer: null, offered: [] }, now);
}

export function offer(
  game: HostedMancala,
  seat: number,
  { kind, ply }: ActionBody<'offer'>,
  moment: Moment,
): Result<HostedMancala> {
  if (kind === 'rematch') {
    if (!wasPlayed(game)) return NO_REMATCH;
    if (game.next !== null) return ok(game);
  } else {
    const playing = whilePlaying(game);
    if (!playing.ok) return playing;
  }
  if (ply !== undefined && ply !== game.record.moves.length) return stale(game);
  if (game.offer) {
    if (game.offer.kind === kind && game.offer.seat === seat) return ok(game);
    if (game.offer.kind === kind && kind !== 'takeback') return accept(game, seat, kind, moment);
    return fail('offer-waiting', 'Another offer is waiting for its answer.');
  }
  if (kind === 'takeback' && lastMoveOf(game, seat) === undefined) {
    return fail('no-takeback', 'You have no move to take back.');
  }
  const made = `${seat} ${kind}`;
  if (game.offered.includes(made)) return fail('offered-before', 'You have already asked that.');
  return ok({
    ...game,
    offer: { kind, seat },
    declined: undefined,
    offered: [...game.offered, made],
  });
}

export function accept(
  game: HostedMancala,
  seat: number,
  kind: OfferKind,
  moment: Moment,
): Result<HostedMancala> {
  if (game.offer?.kind !== kind || game.offer.seat === seat) return NO_OFFER;
  switch (kind) {
    case 'draw':
      return ok(endMancala(game, { winner: null, reason: 'agreement' }, moment.now));
    case 'takeback':
      return ok(takeBack(game, game.offer.seat, moment.now));
    case 'rematch':
      return ok({ ...game, offer: null, next: moment.fresh() });
  }
}

/** Drops the offer of a seat, which may then make it again. */
function unmade(game: HostedMancala, seat: number, kind: OfferKind): HostedMancala {
  const offered = game.offered.filter((made) => made !== `${seat} ${kind}`);
  return { ...game, offer: null, offered };
}

/** Turns down the other player's offer, or withdraws one's own. */
export function decline(game: HostedMancala, seat: number, kind: OfferKind): HostedMancala {
  if (game.offer?.kind !== kind) return game;
  if (game.offer.seat !== seat) return { ...game, offer: null, declined: game.offer };
  // No move will come that lets a rematch be offered again.
  return kind === 'rematch' ? unmade(game, seat, kind) : { ...game, offer: null };
}

/** With clocks, an offer goes when its maker does. */
export function lapse(game: HostedMancala, seat: number): HostedMancala {
  return game.clock && game.offer?.seat === seat ? unmade(game, seat, game.offer.kind) : game;
}
