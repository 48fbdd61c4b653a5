// Sentences about a hosted game of Mancala: its offers, its greetings, and what has just changed.
import { GREETINGS, type MancalaView, type OfferKind } from '../protocol.js';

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
export function describeOffer({ offer, seats }: MancalaView, seat: number | null): string {
  if (!offer) return '';
  return offer.seat === seat
    ? `You have asked ${seats[1 - seat]} for ${NOUNS[offer.kind]}.`
    : `${seats[offer.seat]} ${ASKS[offer.kind]}.`;
}

/** What has happened between two views, moves and the result apart. */
export function describeNews(
  before: MancalaView,
  after: MancalaView,
  seat: number | null,
): string[] {
  const { greeting, offer, record, seats } = after;
  const isTakenBack = record.moves.length < before.record.moves.length;
  const isAccepted = isTakenBack || after.status !== before.status || after.next !== before.next;
  const isDeclined = before.offer?.seat === seat && !offer && !isAccepted;
  return [
    record.swapped &&
      !before.record.swapped &&
      `${seats[0]} swaps sides, and takes over that opening.`,
    isTakenBack && 'The move is taken back.',
    isDeclined &&
      record.moves === before.record.moves &&
      `${seats[1 - seat!]} says no to ${NOUNS[before.offer!.kind]}.`,
    greeting &&
      greeting.number !== before.greeting?.number &&
      `${seats[greeting.seat]}: “${GREETINGS[greeting.say]}”`,
  ].filter((news) => typeof news === 'string');
}
