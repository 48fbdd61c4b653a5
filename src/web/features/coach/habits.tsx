// `#/coach/habits`: the kinds of mistake that cost the player most, with examples from their games.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  habitsOf,
  RECENT_GAMES,
  recentReviews,
  type FoundHabit,
} from '../../../coach/habits/habits.js';
import type { KeptReview } from '../../../coach/habits/kept-review.js';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import type { KeptGame } from '../../../play/kept-game.js';
import { listGames } from '../../platform/storage/history.js';
import { listReviews } from '../../platform/storage/reviews.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { CatchUp } from './catch-up.js';
import './coach.css';

const TRENDS: Record<FoundHabit['trend'], string> = {
  rarer: 'Getting rarer',
  commoner: 'Getting more common',
  unclear: 'No clear change',
  'too-early': 'Too early for a trend',
};

function HabitItem({ habit }: { habit: FoundHabit }): VNode {
  const { title, advice, times, games, share, trend, examples, counting } = habit;
  return (
    <li class="stack">
      <div class="habit-head">
        <h3>{title}</h3>
        <span class={`badge ${trend}`}>{TRENDS[trend]}</span>
      </div>
      <p>
        {formatNumber(times)} times in {counted(games, 'game')}, and{' '}
        {Math.max(1, Math.round(100 * share))}% of what your mistakes cost
        {counting && `, ${counting}`}. <span class="muted">{advice}</span>
      </p>
      <div class="habit-examples" role="group" aria-label={`Examples: ${title}`}>
        {examples.map(({ review: { id, date }, index }) => (
          <Button key={`${id} ${index}`} href={hrefOf('/review', { game: id, at: index })}>
            Move {formatNumber(index + 1)}{' '}
            <small>
              {new Date(date).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}
            </small>
          </Button>
        ))}
      </div>
    </li>
  );
}

interface Known {
  readonly games: readonly KeptGame[];
  readonly reviews: readonly KeptReview[];
}

function GameHabits({
  game,
  known,
  onReviewed,
}: {
  game: GameName;
  known: Known;
  onReviewed: () => void;
}): VNode {
  const played = known.games.filter(({ record }) => record.game === game).slice(0, RECENT_GAMES);
  const unreviewed = played.filter(({ id }) => !known.reviews.some((review) => review.id === id));
  const count = recentReviews(known.reviews, game).length;
  const habits = habitsOf(known.reviews, game);
  return (
    <section class="card stack" aria-label={GAME_TITLES[game]}>
      <div class="habit-head">
        <h2>{GAME_TITLES[game]}</h2>
        {count > 0 && <span class="muted small">From {counted(count, 'reviewed game')}</span>}
      </div>
      <CatchUp games={unreviewed} onReviewed={onReviewed} />
      {habits.length > 0 && (
        <ol class="habits">
          {habits.map((habit) => (
            <HabitItem key={habit.title} habit={habit} />
          ))}
        </ol>
      )}
      {habits.length === 0 && (
        <p class="muted">
          {count > 0
            ? 'No kind of mistake has come up twice so far.'
            : 'Play and review a few games, and the coach names the mistakes that cost you most.'}
        </p>
      )}
      <div class="row">
        <Button icon="play" href={hrefOf('/:game', { game })}>
          Play <span class="visually-hidden">{GAME_TITLES[game]}</span>
        </Button>
        <Button icon="book" href={hrefOf('/:game/course', { game })}>
          <span class="visually-hidden">{GAME_TITLES[game]} </span>Course
        </Button>
      </div>
    </section>
  );
}

export function HabitsScreen(): VNode {
  const [known, setKnown] = useState<Known>();
  const refresh = (): void =>
    void Promise.all([listGames(), listReviews()]).then(([games, reviews]) =>
      setKnown({ games, reviews }),
    );
  useEffect(refresh, []);
  const isLatest = (game: GameName): number => Number(game === known?.games[0]?.record.game);
  return (
    <Screen title="Your habits" class="coach" back={{ href: hrefOf('/coach'), label: 'Coach' }}>
      {known &&
        GAME_NAMES.toSorted((a, b) => isLatest(b) - isLatest(a)).map((game) => (
          <GameHabits key={game} game={game} known={known} onReviewed={refresh} />
        ))}
    </Screen>
  );
}
