// Connects a screen to a day's challenges.
import { useEffect } from 'preact/hooks';
import type { DailyChallenges } from '../../../play/daily/challenges.js';
import { askToPersist, useEveryChange } from '../play/use-session.js';
import { dismiss, notify } from '../../ui/notices.js';

/** Redraws at every change, and tells of trouble with saving. */
export function useDaily({ session }: DailyChallenges): void {
  useEveryChange(session);
  useEffect(() => session.subscribe(askToPersist), [session]);
  const { problem } = session;
  useEffect(() => {
    if (problem)
      notify({ kind: 'warning', text: problem.message, topic: problem.kind, sticky: true });
    else dismiss('unsaved');
    if (problem?.kind === 'set-aside') session.dismissProblem();
  }, [problem]);
}
