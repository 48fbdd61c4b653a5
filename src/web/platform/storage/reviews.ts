// Reviews, in IndexedDB: what the coach remembers of every one, and the whole of the latest.
import * as v from 'valibot';
import { KEPT_REVIEW_DOCUMENT, type KeptReview } from '../../../coach/habits/kept-review.js';
import type { Verdict } from '../../../coach/review/verdict.js';
import { PACKING_FORMAT, packReview, unpackReview } from '../../../coach/statistics/packing.js';
import type { ReviewSummary } from '../../../coach/statistics/summary.js';
import { checkDocument, documentData, plainDocument } from '../../../core/document.js';
import { SHIPPED_WEIGHTS } from '../../../engines/2048/service.js';
import { lazyDatabase } from './database.js';
import { keptGameIds } from './history.js';
import { rowKeys, SummarisedStore, type Check } from './summarised.js';

const [REVIEWS, VERDICTS] = ['reviews', 'verdicts'];
const MOST_WHOLE_REVIEWS = 100;
/** Verdicts by any other judge are worked out afresh. Raise the number when a verdict's fields change. */
const JUDGE = `1 ${Object.values(SHIPPED_WEIGHTS).join(' ')}`;

const WHOLE_REVIEW = plainDocument(
  'review',
  v.object({
    id: v.string(),
    judge: v.literal(JUDGE),
    /** The game's record, since a later ending may take its id. */
    record: v.string(),
    keptAt: v.number(),
    verdicts: v.custom<readonly (Verdict | undefined)[]>(Array.isArray),
  }),
);

const withDatabase = lazyDatabase('tiltsow-reviews', (database) => {
  database.createObjectStore(REVIEWS, { keyPath: 'id' });
  database.createObjectStore(VERDICTS, { keyPath: 'id' }).createIndex('keptAt', 'keptAt');
});

const summarised = new SummarisedStore(withDatabase, REVIEWS, PACKING_FORMAT, (row) => {
  const review = checkDocument(KEPT_REVIEW_DOCUMENT, row);
  return review.ok ? packReview(review.value) : undefined;
});

/** Replaces any with the same id. False when storage is full or blocked. */
export function keepReviews(reviews: readonly KeptReview[]): Promise<boolean> {
  return summarised.write(
    reviews.map((review) => documentData(KEPT_REVIEW_DOCUMENT, review) as KeptReview),
  );
}

/** Of every review that can be read, even if its game has been removed. */
export async function summariseReviews(check: Check): Promise<ReviewSummary[]> {
  return (await summarised.read(check))?.summaries.map(unpackReview) ?? [];
}

/** Even of games that were removed, and how many more cannot be read. Undefined if the database does not answer. */
export async function storedReviews(): Promise<
  { reviews: KeptReview[]; unreadable: number } | undefined
> {
  const rows = await withDatabase<unknown[]>((database) => database.getAll(REVIEWS, rowKeys()));
  const reviews = (rows ?? []).flatMap((row) => {
    const review = checkDocument(KEPT_REVIEW_DOCUMENT, row);
    return review.ok ? [review.value] : [];
  });
  return rows && { reviews, unreadable: rows.length - reviews.length };
}

/** Those of the games that are still kept. One that is damaged or newer is passed over. */
export async function listReviews(): Promise<KeptReview[]> {
  const [stored, ids] = await Promise.all([storedReviews(), keptGameIds()]);
  return stored?.reviews.filter(({ id }) => ids.has(id)) ?? [];
}

export async function keepVerdicts(
  id: string,
  record: object,
  verdicts: readonly (Verdict | undefined)[],
): Promise<void> {
  const whole = { id, judge: JUDGE, record: JSON.stringify(record), keptAt: Date.now(), verdicts };
  await withDatabase(async (database) => {
    await database.put(VERDICTS, documentData(WHOLE_REVIEW, whole));
    const oldestFirst = await database.getAllKeysFromIndex(VERDICTS, 'keptAt');
    for (const key of oldestFirst.slice(0, -MOST_WHOLE_REVIEWS))
      await database.delete(VERDICTS, key);
  });
}

export async function findVerdicts(
  id: string,
  record: object,
): Promise<readonly (Verdict | undefined)[]> {
  const whole = checkDocument(
    WHOLE_REVIEW,
    await withDatabase<unknown>((database) => database.get(VERDICTS, id)),
  );
  return whole.ok && whole.value.record === JSON.stringify(record) ? whole.value.verdicts : [];
}
