// One player's clock.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCountdown } from '../../../../core/text.js';
import * as live from '../../../../messages/compiled/live.js';
import * as say from '../../../../messages/compiled/hosted.js';
import { timeLeft, type MatchView } from '../../../../online/protocol.js';
import { areClocksPaused, useHostTime } from '../../invite/host-requests.js';
import { Icon } from '../../../ui/icon.js';
import { announce } from '../../../ui/notices.js';
import './clock.css';

const LOW_MS = 20_000;

export function PlayerClock({ game, seat }: { game: MatchView; seat: number }): VNode {
  const left = (now: number): number => timeLeft(game, seat, now)!;
  const now = useHostTime((time) => formatCountdown(left(time)));
  const isDue = game.turn === seat && game.clock!.deadline !== null;
  const isPaused = isDue && areClocksPaused();
  const runs = isDue && !isPaused;
  const isLow = runs && left(now) <= LOW_MS;
  const name = game.seats[seat]!;
  useEffect(() => {
    if (isLow) announce(say.timeLeft({ name, time: formatCountdown(left(now)) }));
  }, [isLow]);
  return (
    <span
      class={`clock ${runs ? 'runs' : ''} ${isLow ? 'low' : ''}`}
      role="timer"
      aria-label={say.clockOf({ name })}
    >
      {isPaused && <Icon name="pause" />}
      {isPaused && <span class="visually-hidden">{live.paused}</span>}
      {formatCountdown(left(now))}
    </span>
  );
}
