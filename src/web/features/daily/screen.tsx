// `#/daily`: a day's challenges and result, the streak, and the calendar. `?date=` picks another day.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { addDays, formatDay } from '../../../play/daily/day.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAY_LOGS, type DayLog } from '../../../play/daily/log.js';
import { compareWithEngine, describeGame } from '../../../play/daily/narration.js';
import type { DailyChallenges } from '../../../play/daily/challenges.js';
import { streakOf } from '../../../play/daily/streak.js';
import { Challenges } from './challenges.js';
import { OnDay, useDaily } from './on-day.js';
import { Readout } from '../play/readout.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { Calendar } from './calendar.js';
import { HelpButton } from './help.js';
import { Leaderboard } from './leaderboard.js';
import { ShareResult } from './share.js';
import './daily.css';

function Outcome({ log }: { log: DayLog }): VNode | null {
  const { day, game, puzzle } = log;
  const engine = useMemo(() => game?.isOver && engineScoreOn(day), [log]);
  if (!engine && !puzzle) return null;
  return (
    <div class="daily-outcome">
      <p class="muted small">{engine && game && compareWithEngine(game.score, engine)}</p>
      <ShareResult log={log} />
    </div>
  );
}

/** Midnight must not hide a game that can still keep the streak. */
function Unfinished({ logs }: { logs: readonly DayLog[] }): VNode | null {
  const yesterday = addDays(today(), -1);
  const game = logs.find(({ day }) => day === yesterday)?.game;
  if (!game || game.isOver || !game.isOnTime) return null;
  return (
    <Button href={hrefOf('/daily/2048', { date: yesterday })}>
      Finish yesterday’s game: {describeGame(game)}
    </Button>
  );
}

function Day({ daily }: { daily: DailyChallenges }): VNode {
  useDaily(daily);
  const { day, log } = daily;
  const logs = device.list(DAY_LOGS);
  const { current, best, daysPlayed } = streakOf(logs, today());
  return (
    <Screen title="Daily" class="daily" actions={<HelpButton />}>
      <section class="daily-day" aria-labelledby="day">
        <h2 id="day">{day === today() ? `Today, ${formatDay(day, 'short')}` : formatDay(day)}</h2>
        <Challenges log={log} />
        {day === today() && <Unfinished logs={logs} />}
        <Outcome log={log} />
        {IS_HOST && <Leaderboard key={day} log={log} />}
      </section>
      <div class="daily-past">
        <dl>
          <Readout label="Streak" value={counted(current, 'day')} />
          <Readout label="Longest" value={counted(best, 'day')} />
          <Readout label="Played" value={counted(daysPlayed, 'day')} />
        </dl>
        <Calendar chosen={day} logs={logs} />
      </div>
    </Screen>
  );
}

export function DailyScreen(): VNode {
  return <OnDay path="/daily">{(daily) => <Day daily={daily} />}</OnDay>;
}
