// Mancala as a host's referee sees it.
import { fail, ok, type Result } from '../../core/result.js';
import type { HostedMancala, Moment } from '../hosted.js';
import type { HostedKind } from '../kind.js';
import type { MancalaView, SharedView } from '../protocol.js';
import type { Action, InvitationTo } from '../requests.js';
import { seatToMove } from './clock.js';
import { accept, decline, lapse, lastMoveOf, offer } from './offers.js';
import {
  endMancala,
  halt,
  inviteToMancala,
  joinMancala,
  mancalaRematch,
  mancalaTimeUp,
  move,
  pieOf,
  swap,
} from './play.js';

function act(
  game: HostedMancala,
  seat: number,
  action: Action,
  moment: Moment,
): Result<HostedMancala> {
  switch (action.type) {
    case 'moves':
      return move(game, seat, action, moment.now);
    case 'swap':
      return swap(game, seat, moment.now);
    case 'offer':
      return offer(game, seat, action, moment);
    case 'rematch':
      return offer(game, seat, { kind: 'rematch' }, moment);
    case 'accept':
      return accept(game, seat, action.kind, moment);
    case 'decline':
      return ok(decline(game, seat, action.kind));
    default:
      return fail('wrong-game', `Mancala has no "${action.type}".`);
  }
}

function view(game: HostedMancala, shared: SharedView): MancalaView {
  const { clock, offer, movers, status } = game;
  return Object.assign(shared, {
    game: game.game,
    record: game.record,
    turn: game.status === 'playing' ? seatToMove(game) : null,
    pie: pieOf(game),
    offer:
      offer?.kind === 'takeback'
        ? { ...offer, replies: movers.length - 1 - lastMoveOf(game, offer.seat)! }
        : offer,
    declined: game.declined ?? null,
    canTakeBack: game.seats.map(
      (_, seat) => status === 'playing' && lastMoveOf(game, seat) !== undefined,
    ),
    clock: clock && {
      seconds: clock.seconds,
      increment: clock.increment,
      waits: clock.waits,
      left: clock.left,
      deadline: clock.runs ? game.deadline : null,
    },
  });
}

export const LIVE_MANCALA_KIND: HostedKind<HostedMancala, InvitationTo<'mancala'>> = {
  isRematchJoined: false,
  invite: inviteToMancala,
  join: (game, player, { now }) => joinMancala(game, player, now),
  act,
  haveTwoMoved: ({ movers, swappedAt }) => swappedAt !== null || new Set(movers).size === 2,
  halt,
  resign: (game, seat, now) => endMancala(game, { winner: 1 - seat, reason: 'resign' }, now),
  timeUp: mancalaTimeUp,
  left: lapse,
  rematch: (game, _by, moment) => mancalaRematch(game, moment),
  withoutRematch: (game) => ({ ...game, next: null, offered: [] }),
  view,
};
