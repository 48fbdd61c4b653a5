// Where a game's score stands in the high scores, once they hold it.
import { useEffect, useState } from 'preact/hooks';
import type { Place, Selection } from '../../../scores/ranking.js';

/** Undefined without an id, and for as long as the scores cannot say. */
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
  return found?.entryId === entryId ? found?.place : undefined;
}
