// Where a game's score stands in the high scores, if that is news.
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/rank.js';
import type { Place, Selection } from '../../../scores/ranking.js';

/** Few enough to be proud of. */
const NEAR_TOP = 5;

/** A record, or a place near the top of a table in which most scores are lower. */
export function isNews({ rank, count, record }: Place): boolean {
  return record !== null || (rank <= NEAR_TOP && count > Math.max(NEAR_TOP, 2 * rank));
}

/** For an ending's ribbon. */
export function rankRibbon(place: Place | undefined): string | undefined {
  if (place?.record) return place.record === 'table' ? say.highScore : say.personalBest;
  return place && say.nearTop(place);
}

/** Undefined without an id, for as long as the scores cannot say, and unless the place is news. */
export function useRank(table: Selection, entryId: string | undefined): Place | undefined {
  const [found, setFound] = useState<{ entryId: string; place: Place | undefined }>();
  useEffect(() => {
    if (entryId === undefined) return undefined;
    const watching = import('../../platform/scores/store.js').then(
      ({ watchPlace }) => watchPlace(table, entryId, (place) => setFound({ entryId, place })),
      () => undefined,
    );
    return () => void watching.then((stop) => stop?.());
  }, [entryId]);
  const place = found?.entryId === entryId ? found?.place : undefined;
  return place && isNews(place) ? place : undefined;
}
