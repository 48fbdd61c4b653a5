// The browser's one Mancala session, and the pace that the computer keeps with the animation.
import { signal } from '@preact/signals';
import { mancalaComputer } from '../../engines/mancala/computer.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { SAVED_MANCALA, type MancalaMatch } from '../../session/mancala-save.js';
import { MatchSession } from '../../session/match-session.js';
import { tempo } from '../platform/appearance.js';
import { browserPorts } from './ports.js';

/** With the stones' travel, long enough to read what the last move did. */
const BEAT_MS = 550;
/** With no animation to watch, the pause is all the time there is to read. */
const STILL_BEAT_MS = 1400;

export const settledAt = signal<MancalaTimeline['state'] | null>(null);

function pause(): Promise<void> {
  const awaited = mancalaSession.game?.timeline.state;
  return new Promise((resolve) => {
    const stop = settledAt.subscribe((state) => {
      if (state !== awaited && mancalaSession.game?.timeline.state === awaited) return;
      queueMicrotask(() => stop());
      setTimeout(resolve, BEAT_MS * tempo.peek() || STILL_BEAT_MS);
    });
  });
}

export const mancalaSession: MatchSession<MancalaMatch> = new MatchSession({
  ...browserPorts(SAVED_MANCALA),
  computer: async () =>
    mancalaComputer(await (await import('../platform/engines/engines.js')).mancalaEngine()),
  pause,
});
