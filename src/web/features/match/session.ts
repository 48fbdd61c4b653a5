// The browser's one session of each game for two, and the pace that the computer keeps with the animation.
import { signal } from '@preact/signals';
import { MatchSession } from '../../../play/match-session.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { tempo } from '../../platform/appearance.js';
import { browserPorts } from '../play/ports.js';

/** With the pieces' travel, long enough to read what the last move did. */
const BEAT_MS = 550;
/** With no animation to watch, the pause is all the time there is to read. */
const STILL_BEAT_MS = 1400;

/** The state in which the pieces on screen have come to rest. */
export const settledAt = signal<unknown>(null);

function pause(session: MatchSession): Promise<void> {
  const awaited = session.game?.timeline.state;
  return new Promise((resolve) => {
    const stop = settledAt.subscribe((state) => {
      if (state !== awaited && session.game?.timeline.state === awaited) return;
      queueMicrotask(() => stop());
      setTimeout(resolve, BEAT_MS * tempo.peek() || STILL_BEAT_MS);
    });
  });
}

const sessions = new Map<TwoPlayerView, MatchSession>();

export function matchSession(view: TwoPlayerView): MatchSession {
  const session: MatchSession =
    sessions.get(view) ??
    new MatchSession({
      ...browserPorts(view.saves),
      computer: () => view.computer(),
      pause: () => pause(session),
    });
  sessions.set(view, session);
  return session;
}
