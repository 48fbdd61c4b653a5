// What a hosted game's screen does with the host: its time, and a refusal.
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { connection, host } from '../../platform/host/client.js';
import { notify } from '../../ui/notices.js';

const TICK_MS = 100;

/** Host time, which stands still with the database. Redraws whenever `shown` of it changes. */
export function useHostTime(shown: (now: number) => unknown): number {
  const [stoodAt, setStoodAt] = useState(() => host.now());
  const isStill = connection.value === 'database-away';
  const now = isStill ? stoodAt : host.now();
  useEffect(() => {
    if (isStill) return undefined;
    const timer = setInterval(
      () => shown(host.now()) !== shown(now) && setStoodAt(host.now()),
      TICK_MS,
    );
    return () => clearInterval(timer);
  });
  return now;
}

export function showIfRefused(request: Promise<Result<unknown>>): void {
  void request.then((answer) => {
    if (!answer.ok) notify({ kind: 'warning', text: answer.error.message, topic: 'host' });
  });
}
