// Connects a screen to a session: redrawing, its stopwatch, and warnings about saving.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SaveProblem } from '../../../play/saver.js';
import type { Session, Update } from '../../../play/session.js';
import type { Stopwatch } from '../../../play/stopwatch.js';
import { afterFrame } from '../../ui/after-frame.js';
import { dismiss, notify } from '../../ui/notices.js';

let hasAskedToPersist = false;

// Asks for persistent storage after a move and not on arrival, because some browsers prompt the
// player.
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Redraws a board or a score in the very frame of each change. The screen around it follows, by `useSession`. */
export function useEveryChange(session: { subscribe(listener: () => void): () => void }): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => session.subscribe(() => redraw({})), [session]);
}

/**
 * Calls `onUpdate` at every change of the session, and redraws: during play, a frame later than the
 * board. Returns a new object each time, for children that must redraw too.
 */
export function useSession<Play extends { assisted: boolean }, Event>(
  session: Session<Play, Event>,
  onUpdate: (update: Update<Event>) => void,
): object {
  const [version, setVersion] = useState({});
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
    const redraw = (): void => setVersion({});
    tell();
    return session.subscribe((update) => {
      if (update.cause === 'move') askToPersist();
      latest.current(update);
      tell();
      if (update.cause === 'move' || update.cause === 'status') afterFrame(redraw);
      else redraw();
    });
  }, [session]);
  return version;
}

/** Lets a game's time run only while its board can be seen. */
export function useStopwatch(stopwatch: Stopwatch): void {
  useLayoutEffect(() => {
    const follow = (): void => (document.hidden ? stopwatch.pause() : stopwatch.resume());
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      stopwatch.pause();
    };
  }, [stopwatch]);
}
