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

/** More time, whatever the speed, to read a rule or what a character says. */
const READING_MS = { tip: 3000, line: 900 };

/** The state in which the pieces on screen have come to rest, and what that has brought to read. */
export const settled = signal<{ state: unknown; news?: keyof typeof READING_MS } | null>(null);

function pause(session: MatchSession): Promise<void> {
  const awaited = session.game?.timeline.state;
  return new Promise((resolve) => {
    const stop = settled.subscribe((shown) => {
      if (shown?.state !== awaited && session.game?.timeline.state === awaited) return;
      queueMicrotask(() => stop());
      const beat = BEAT_MS * tempo.peek() || STILL_BEAT_MS;
      setTimeout(resolve, beat + (shown?.news ? READING_MS[shown.news] : 0));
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
