// What waits for the player: turns, offers and results from friends, and the coach's practice.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { formatList } from '../../../messages/format.js';
import * as say from '../../../messages/compiled/turns.js';
import { Emblem } from '../../games/emblem.js';
import { friendRows, type FriendRow } from '../invite/ways.js';
import { isSettingsOpen } from '../../platform/location.js';
import { poll } from '../../platform/poll.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { LinkCard } from '../../ui/link-card.js';

const TURNS_LISTED = 2;
const RECOUNT_MS = 600_000;

async function countDue(): Promise<number> {
  const [{ cardsOf, dueCards }, { exerciseProgress }, { listReviews }] = await Promise.all([
    import('../../../coach/exercises/practice.js'),
    import('../../platform/storage/exercises.js'),
    import('../../platform/storage/reviews.js'),
  ]);
  return dueCards(cardsOf(await listReviews()), exerciseProgress.value, Date.now()).length;
}

/** Counts again after Settings, where a backup may be restored. */
function useDue(): number {
  const [due, setDue] = useState(0);
  useEffect(() => poll(() => countDue().then(setDue), RECOUNT_MS).stop, [isSettingsOpen.value]);
  return due;
}

function Sign({ icon }: { icon: IconName }): VNode {
  return (
    <span class="game-emblem menu-sign">
      <Icon name={icon} />
    </span>
  );
}

/** `many` is the label used when there are too many rows to list one by one. */
function Turns({ rows, many }: { rows: readonly FriendRow[]; many: typeof say.turnsIn }): VNode {
  if (rows.length > TURNS_LISTED)
    return (
      <LinkCard
        href={hrefOf('/friends')}
        emblem={<Sign icon="friends" />}
        title={many({ count: rows.length })}
        detail={formatList(new Set(rows.map(({ title }) => title)))}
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

export function Waiting(): VNode | null {
  const rows = friendRows.value;
  const turns = rows.filter(({ stage }) => stage === 'your-turn');
  const news = rows.filter(({ stage }) => stage === 'news');
  const due = useDue();
  if (turns.length + news.length + due === 0) return null;
  return (
    <nav class="link-cards" aria-label={say.waitingForYou}>
      <Turns rows={turns} many={say.turnsIn} />
      <Turns rows={news} many={say.newsFrom} />
      {due > 0 && (
        <LinkCard
          href={hrefOf('/coach/practice')}
          emblem={<Sign icon="chart" />}
          title={say.practice}
          detail={say.mistakesDue({ count: due })}
        />
      )}
    </nav>
  );
}
