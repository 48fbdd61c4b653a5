// What a hosted game's screen does with the host: its time, a rematch, and a refusal.
import { useEffect, useState } from 'preact/hooks';
import { fail, type Result } from '../../../core/result.js';
import { isAway } from '../../../online/connection-text.js';
import type { GameView } from '../../../online/protocol.js';
import { describeRefusal } from '../../../online/refusal-text.js';
import { hasBegun } from '../../../online/summary.js';
import { connection, host } from '../../platform/host/client.js';
import { clockTime } from '../../platform/host/own-games.js';
import { notify } from '../../ui/notices.js';

const TICK_MS = 100;

/** Whether clocks stand still because the host cannot be heard. A component that asks is redrawn. */
export function areClocksPaused(): boolean {
  return isAway(connection.value) && host.isPaused;
}

/** The host time for a clock to show. Redraws whenever `shown` of it changes. */
export function useHostTime(shown: (now: number) => unknown): number {
  const [, redraw] = useState({});
  const now = clockTime();
  const drawn = shown(now);
  useEffect(() => {
    const timer = setInterval(() => shown(clockTime()) !== drawn && redraw({}), TICK_MS);
    return () => clearInterval(timer);
  });
  return now;
}

/** The state of a game's rematch. One that was withdrawn or called off counts as none. */
export function useRematch({ next }: GameView): 'none' | 'waiting' | 'begun' {
  const [known, setKnown] = useState<{ id: string; game?: GameView }>();
  useEffect(() => {
    if (next === null) return undefined;
    return host.watch(next, {
      onGame: (game) => setKnown({ id: next, game }),
      onRefused: () => setKnown({ id: next }),
    });
  }, [next]);
  if (next === null) return 'none';
  if (known?.id !== next || known.game?.status === 'waiting') return 'waiting';
  return known.game && hasBegun(known.game) ? 'begun' : 'none';
}

/** A host's answer, with any refusal in the player's own language. */
export function worded<Answer>(answer: Result<Answer>): Result<Answer> {
  return answer.ok ? answer : fail(answer.error.code, describeRefusal(answer.error));
}

export function showIfRefused(request: Promise<Result<unknown>>): void {
  void request.then((answer) => {
    if (!answer.ok) notify({ kind: 'warning', text: describeRefusal(answer.error), topic: 'host' });
  });
}
