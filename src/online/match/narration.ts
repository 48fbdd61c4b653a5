// Sentences about a hosted match: its offers, its greetings, and what has just changed.
import { GREETINGS, type MatchView, type OfferKind } from '../protocol.js';

const ASKS: Record<OfferKind, string> = {
  draw: 'offers a draw',
  takeback: 'asks to take back a move',
  rematch: 'offers a rematch',
};

const NOUNS: Record<OfferKind, string> = {
  draw: 'a draw',
  takeback: 'a take-back',
  rematch: 'a rematch',
};

/** The offer that stands, as the player in `seat` is told of it. Empty if there is none. */
export function describeOffer({ offer, seats }: MatchView, seat: number | null): string {
  if (!offer) return '';
  const { kind, replies = 0 } = offer;
  const other = 1 - offer.seat;
  const whose = other === seat ? 'your' : offer.seat === seat ? 'their' : `${seats[other]}’s`;
  const undone =
    replies > 0 ? `, and ${whose} ${replies > 1 ? `${replies} replies` : 'reply'}` : '';
  if (offer.seat !== seat) return `${seats[offer.seat]} ${ASKS[kind]}${undone}.`;
  return undone
    ? `You have asked ${seats[other]} to take back your move${undone}.`
    : `You have asked ${seats[other]} for ${NOUNS[kind]}.`;
}

/** Why no clock runs in a timed game. Empty if one does. */
export function describeWait({ clock, turn, seats }: MatchView, seat: number | null): string {
  if (!clock || turn === null || clock.deadline !== null) return '';
  return `The clock is waiting for ${turn === seat ? 'your' : `${seats[turn]}’s`} first move.`;
}

/** Says that an offer was declined, was withdrawn or has lapsed, if it was. */
function describeDroppedOffer(
  before: MatchView,
  after: MatchView,
  seat: number | null,
): string | false {
  const { offer } = before;
  const isSettled =
    after.status !== before.status ||
    after.next !== before.next ||
    after.record.moves !== before.record.moves ||
    after.pie !== before.pie;
  if (!offer || after.offer || isSettled || seat === null) return false;
  const [noun, other] = [NOUNS[offer.kind], after.seats[1 - seat]];
  if (offer.seat !== seat) return !after.declined && `${other} no longer asks for ${noun}.`;
  return after.declined ? `${other} says no to ${noun}.` : `You no longer ask for ${noun}.`;
}

/** What has happened between two views, moves and the result apart. */
export function describeNews(before: MatchView, after: MatchView, seat: number | null): string[] {
  const { greeting, record, seats } = after;
  const undone = before.record.moves.length - record.moves.length;
  return [
    record.swapped &&
      !before.record.swapped &&
      `${seats[0]} swaps sides, and takes over that opening.`,
    undone > 0 && (undone > 1 ? `${undone} moves are taken back.` : 'The move is taken back.'),
    describeDroppedOffer(before, after, seat),
    greeting &&
      greeting.number !== before.greeting?.number &&
      `${seats[greeting.seat]}: “${GREETINGS[greeting.say]}”`,
  ].filter((news) => typeof news === 'string');
}
