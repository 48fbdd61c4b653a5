// Connects a screen to a session: redrawing, and telling the player about trouble with saving.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SaveProblem, Session, Update } from '../../play/session.js';
import { dismiss, notify } from '../ui/notices.js';

let hasAskedToPersist = false;

// After a move and not on arrival, because some browsers put this question to the player.
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Redraws after every change of the session, and calls `onUpdate` first. Returns a new object each time, for children that must redraw too. */
export function useSession<Game extends { assisted: boolean }, Event>(
  session: Session<Game, Event>,
  onUpdate: (update: Update<Event>) => void,
): object {
  const [version, redraw] = useState({});
  const latest = useRef(onUpdate);
  latest.current = onUpdate;
  useLayoutEffect(() => {
    let told: SaveProblem | null = null;
    const tell = (): void => {
      const { problem } = session;
      if (problem === told) return;
      told = problem;
      if (problem === null) return dismiss('unsaved');
      notify({
        kind: 'warning',
        text: problem.message,
        topic: problem.kind,
        sticky: problem.kind === 'set-aside',
      });
      if (problem.kind === 'set-aside') session.dismissProblem();
    };
    tell();
    return session.subscribe((update) => {
      if (update.cause === 'move') askToPersist();
      latest.current(update);
      tell();
      redraw({});
    });
  }, [session]);
  return version;
}
