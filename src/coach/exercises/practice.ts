// Practice: when each of a player's mistakes comes back as a puzzle.
import type { GameRecord } from '../../core/record.js';
import type { KeptReview } from '../habits/kept-review.js';
import type { Progress } from './progress.js';

/**
 * Days until a card is due again, by its number of correct first tries in a row. Past the end of
 * the list, it is learnt.
 */
const DAYS_TO_WAIT = [1, 3, 7];
const DAY_MS = 86_400_000;
/** Cards come due this much early, so that one played late in the evening is ready all the next evening. */
const EARLY_MS = DAY_MS / 4;

export interface PracticeCard {
  readonly id: string;
  /** The date of its game. */
  readonly date: string;
  readonly moment: GameRecord;
}

type Schedule = Pick<Progress, 'cards'>;

/** The cards of the newest game come first. */
export function cardsOf(reviews: readonly KeptReview[]): PracticeCard[] {
  return reviews
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .flatMap(({ id, date, errors }) =>
      errors.flatMap(({ index, moment }) =>
        moment ? [{ id: `${id} ${index}`, date, moment }] : [],
      ),
    );
}

/** A new card is due at once, and a learnt one never. */
export function dueAt({ cards }: Schedule, { id }: PracticeCard): number {
  const card = cards[id];
  return card ? card.seenAt + (DAYS_TO_WAIT[card.streak] ?? Infinity) * DAY_MS - EARLY_MS : 0;
}

/** Cards that were tried before come ahead of new ones. */
export function dueCards(
  cards: readonly PracticeCard[],
  schedule: Schedule,
  now: number,
): PracticeCard[] {
  const isNew = ({ id }: PracticeCard): number => Number(!schedule.cards[id]);
  return cards.filter((card) => dueAt(schedule, card) <= now).sort((a, b) => isNew(a) - isNew(b));
}

export function afterTry(
  { cards }: Schedule,
  { id }: PracticeCard,
  isRight: boolean,
  now: number,
): Schedule {
  return {
    cards: { ...cards, [id]: { streak: isRight ? (cards[id]?.streak ?? 0) + 1 : 0, seenAt: now } },
  };
}

/**
 * For a card whose move, judged afresh, is no mistake. It is retired if that is proven. Otherwise it
 * waits as long as it did last, with its streak unchanged.
 */
export function afterDrop(
  { cards }: Schedule,
  { id }: PracticeCard,
  isProven: boolean,
  now: number,
): Schedule {
  const streak = isProven ? DAYS_TO_WAIT.length : (cards[id]?.streak ?? 0);
  return { cards: { ...cards, [id]: { streak, seenAt: now } } };
}
