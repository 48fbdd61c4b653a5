// `#/coach/habits`: the kinds of mistake that cost the player most, with examples from their games.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  habitsOf,
  RECENT_GAMES,
  recentReviews,
  type FoundHabit,
} from '../../../coach/habits/habits.js';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/habits.js';
import { formatDate } from '../../../messages/format.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { CatchUp } from './catch-up.js';
import { readHistory, type History } from './history.js';
import './coach.css';

/** Less would read as 0%. */
const LEAST_SHARE = 0.005;

const TRENDS: Record<FoundHabit['trend'], string> = {
  rarer: say.rarer,
  commoner: say.commoner,
  unclear: say.unclear,
  'too-early': say.tooEarly,
};

function HabitItem({ habit }: { habit: FoundHabit }): VNode {
  const { title, advice, times, games, share, trend, examples, isExact } = habit;
  return (
    <li class="stack">
      <div class="coach-head">
        <h3>{title}</h3>
        <span class={`badge ${trend}`}>{TRENDS[trend]}</span>
      </div>
      <p>{advice}</p>
      <p class="muted small">
        {(isExact ? say.count : say.leastCount)({ times, games })}{' '}
        {share >= LEAST_SHARE && say.cost({ share })}
      </p>
      <div class="habit-examples" role="group" aria-label={say.examples}>
        {examples.map(({ review: { id, date }, index }) => (
          <Button key={`${id} ${index}`} href={hrefOf('/review', { game: id, at: index })}>
            {say.move({ number: index + 1 })}{' '}
            <small>{formatDate(Date.parse(date) || 0, { day: 'numeric', month: 'short' })}</small>
          </Button>
        ))}
      </div>
    </li>
  );
}

function GameHabits({
  game,
  known,
  onReviewed,
}: {
  game: GameName;
  known: History;
  onReviewed: () => void;
}): VNode {
  const played = known.games.filter((each) => each.game === game).slice(0, RECENT_GAMES);
  const unreviewed = played.filter(({ id }) => !known.reviews.some((review) => review.id === id));
  const count = recentReviews(known.reviews, game).length;
  const habits = habitsOf(known.reviews, game);
  return (
    <section class="card stack" aria-label={GAME_TITLES[game]}>
      <div class="coach-head">
        <h2>{GAME_TITLES[game]}</h2>
        {count > 0 && <span class="muted small">{say.fromGames({ count })}</span>}
      </div>
      <CatchUp
        ids={unreviewed.map(({ id }) => id)}
        isPrimary={known.games[0]?.game === game}
        onReviewed={onReviewed}
      />
      {habits.length > 0 && (
        <ol class="habits">
          {habits.map((habit) => (
            <HabitItem key={habit.title} habit={habit} />
          ))}
        </ol>
      )}
      {habits.length === 0 && <p class="muted">{count > 0 ? say.noHabit : say.noReviews}</p>}
      <div class="row">
        <Button icon="play" href={hrefOf('/:game', { game })}>
          {say.play({ game: GAME_TITLES[game] })}
        </Button>
      </div>
    </section>
  );
}

export function HabitsScreen(): VNode {
  const [known, setKnown] = useState<History>();
  const refresh = (): void => void readHistory().then(setKnown);
  useEffect(refresh, []);
  const isLatest = (game: GameName): number => Number(game === known?.games[0]?.game);
  return (
    <Screen
      title={say.title}
      place="learn"
      class="coach-habits"
      back={{ href: hrefOf('/coach'), label: common.learn }}
    >
      {known &&
        GAME_NAMES.toSorted((a, b) => isLatest(b) - isLatest(a)).map((game) => (
          <GameHabits key={game} game={game} known={known} onReviewed={refresh} />
        ))}
    </Screen>
  );
}
