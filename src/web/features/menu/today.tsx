// Today's challenges on the menu.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import { DAY_LOGS } from '../../../play/daily/log.js';
import { streakOf } from '../../../play/daily/streak.js';
import { Challenges } from '../daily/challenges.js';
import { StreakBadge } from '../daily/streak-badge.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';

export function Today(): VNode {
  const day = today();
  const logs = device.list(DAY_LOGS);
  return (
    <section aria-labelledby="today">
      <div class="menu-today">
        <h2 id="today">Today</h2>
        <StreakBadge days={streakOf(logs, day).current} />
        <Button kind="quiet" icon="calendar" href={hrefOf('/daily')}>
          Calendar
        </Button>
      </div>
      <Challenges log={logs.find((log) => log.day === day) ?? { day }} />
    </section>
  );
}
