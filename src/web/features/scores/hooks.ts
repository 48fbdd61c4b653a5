// Keeping a score screen in step with the worker that holds the table.
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.js';
import type { Selection } from '../../../scores/ranking.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { scoresService, startSync, summary, syncNow } from '../../platform/scores/store.js';
import { keptGameIds } from '../../platform/storage/history.js';
import { notify } from '../../ui/notices.js';

const POLL_MS = 4000;

export function complain(error: unknown): void {
  notify({ kind: 'warning', topic: 'scores', text: messageOf(error) });
}

/** While the screen shows, watches for scores made elsewhere, such as in the terminal. */
export function useFreshScores(): void {
  useEffect(() => {
    syncNow();
    startSync();
    const poll = setInterval(() => {
      if (!document.hidden && summary.peek()?.server !== 'no-server') syncNow();
    }, POLL_MS);
    return () => clearInterval(poll);
  }, []);
}

/** Part of a ranking. It is undefined at first, and the last one stays until the next arrives. */
export function usePage(
  selection: Selection,
  offset: number,
  limit: number,
): ScorePage | undefined {
  const [page, setPage] = useState<ScorePage>();
  const { game, variant, level, hideAssisted } = selection;
  const state = summary.value;
  // A browser that has seen no table yet waits for the server rather than say there are no scores.
  const isKnown = state !== null && (state.count > 0 || state.server !== 'unknown');
  useEffect(() => {
    let isCurrent = true;
    void scoresService()
      .then((service) => (isKnown ? service.page(selection, offset, limit) : undefined))
      .then((next) => isCurrent && setPage(next), complain);
    return () => (isCurrent = false);
  }, [game, variant, level, hideAssisted, offset, limit, isKnown, state?.revision]);
  return page;
}

/** The ids of the games that this browser can replay. Undefined at first. */
export function useKeptGameIds(): ReadonlySet<string> | undefined {
  const [ids, setIds] = useState<ReadonlySet<string>>();
  useEffect(
    () => void keptGameIds().then(setIds, () => setIds(new Set())),
    [summary.value?.revision],
  );
  return ids;
}
