// The current streak, if there is one.
import type { VNode } from 'preact';
import { describeStreak } from '../../../play/daily/narration.js';
import { Icon } from '../../ui/icon.js';
import './streak-badge.css';

export function StreakBadge({ days }: { days: number }): VNode | null {
  if (days === 0) return null;
  return (
    <span class="badge streak">
      <Icon name="flame" /> {describeStreak(days)}
    </span>
  );
}
