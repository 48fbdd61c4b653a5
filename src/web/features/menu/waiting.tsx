// What waits for the player: turns, offers and results from friends, and the coach's practice.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { Emblem } from '../../games/emblem.js';
import type { FriendRow } from '../invite/ways.js';
import { isSettingsOpen } from '../../platform/location.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { LinkCard } from '../../ui/link-card.js';

/** Shows what it has at once, and again if it learns more. */
type Source<Answer> = (show: (answer: Answer) => void) => Promise<void>;

/** Games with friends, at any stage. */
export type TurnSource = Source<readonly FriendRow[]>;

const REFRESH_MS = 3000;
const TURNS_LISTED = 2;

async function countDue(show: (due: number) => void): Promise<void> {
  const [{ cardsOf, dueCards }, { exerciseProgress }, { listReviews }] = await Promise.all([
    import('../../../coach/exercises/practice.js'),
    import('../../platform/storage/exercises.js'),
    import('../../platform/storage/reviews.js'),
  ]);
  show(dueCards(cardsOf(await listReviews()), exerciseProgress.value, Date.now()).length);
}

/** Asks at once, on coming back into view, and after Settings, where a backup may be restored. */
function useAnswer<Answer>(ask: Source<Answer>, everyMs?: number): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isAsking = false;
    const refresh = (): void => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      // What cannot be loaded is left out.
      void Promise.allSettled([ask(setAnswer)]).then(() => (isAsking = false));
    };
    const timer = everyMs === undefined ? undefined : setInterval(refresh, everyMs);
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [isSettingsOpen.value]);
  return answer;
}

function Sign({ icon }: { icon: IconName }): VNode {
  return (
    <span class="game-emblem menu-sign">
      <Icon name={icon} />
    </span>
  );
}

/** `many` is the label used when there are too many rows to list one by one. */
function Turns({ rows, many }: { rows: readonly FriendRow[]; many: string }): VNode {
  if (rows.length > TURNS_LISTED)
    return (
      <LinkCard
        href={hrefOf('/friends')}
        emblem={<Sign icon="friends" />}
        title={`${many} ${counted(rows.length, 'game')}`}
        detail={new Intl.ListFormat('en').format(new Set(rows.map(({ title }) => title)))}
      />
    );
  return (
    <>
      {rows.map(({ href, game, title, detail, badge }) => (
        <LinkCard
          key={href}
          href={href}
          emblem={<Emblem game={game} />}
          title={title}
          detail={detail}
          badge={badge}
        />
      ))}
    </>
  );
}

export function Waiting({ turnSources }: { turnSources: readonly TurnSource[] }): VNode | null {
  // Each source is asked separately, so that an unreachable host delays no other.
  const rows = turnSources.flatMap((source) => useAnswer(source, REFRESH_MS) ?? []);
  const turns = rows.filter(({ stage }) => stage === 'your-turn');
  const news = rows.filter(({ stage }) => stage === 'news');
  const due = useAnswer(countDue) ?? 0;
  if (turns.length + news.length + due === 0) return null;
  return (
    <nav class="link-cards" aria-label="Waiting for you">
      <Turns rows={turns} many="Your turn in" />
      <Turns rows={news} many="News from" />
      {due > 0 && (
        <LinkCard
          href={hrefOf('/coach/practice')}
          emblem={<Sign icon="chart" />}
          title="Practice"
          detail={`${counted(due, 'mistake')} to try again`}
        />
      )}
    </nav>
  );
}
