// Links to what the coach has drawn from the player's own games: their habits, and the practice due.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { habitsOf } from '../../../coach/habits/habits.js';
import type { KeptReview } from '../../../coach/habits/kept-review.js';
import { cardsOf, dueCards } from '../../../coach/exercises/practice.js';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { exerciseProgress } from '../../platform/storage/exercises.js';
import { listReviews } from '../../platform/storage/reviews.js';
import { Icon, type IconName } from '../../ui/icon.js';

function Way({
  href,
  icon,
  title,
  pitch,
}: {
  href: string;
  icon: IconName;
  title: string;
  pitch: string;
}): VNode {
  return (
    <a class="card coach-tool" href={href}>
      <span class="coach-tool-icon">
        <Icon name={icon} />
      </span>
      <span>
        <strong>{title}</strong> <span class="muted small">{pitch}</span>
      </span>
    </a>
  );
}

export function OwnWork(): VNode {
  const [reviews, setReviews] = useState<readonly KeptReview[]>([]);
  useEffect(() => void listReviews().then(setReviews), []);
  const latest = reviews.toSorted((a, b) => b.date.localeCompare(a.date))[0];
  const habit = latest && habitsOf(reviews, latest.game)[0];
  const due = dueCards(cardsOf(reviews), exerciseProgress.value, Date.now()).length;
  return (
    <nav class="coach-tools" aria-label="From your games">
      <Way
        href={hrefOf('/coach/habits')}
        icon="chart"
        title="Your habits"
        pitch={habit ? `${habit.title}.` : 'What costs you most.'}
      />
      <Way
        href={hrefOf('/coach/practice')}
        icon="reset"
        title="Practice"
        pitch={
          due > 0 ? `${counted(due, 'mistake')} to try again.` : 'Your own mistakes, as puzzles.'
        }
      />
    </nav>
  );
}
