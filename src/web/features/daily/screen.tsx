// `#/daily`: a day's challenges and result, the streak, and the calendar. `?date=` picks another day.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/daily.js';
import { addDays, formatDay } from '../../../play/daily/day.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAILY_MOVES } from '../../../play/daily/game.js';
import { DAY_LOGS, puzzlesTried, type DayLog } from '../../../play/daily/log.js';
import { compareWithEngine } from '../../../play/daily/narration.js';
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
import { useHelp } from '../exercises/help.js';
import { DAILY_HELP } from './help.js';
import { Leaderboard } from './leaderboard.js';
import { ShareResult } from './share.js';
import './daily.css';

function Outcome({ log }: { log: DayLog }): VNode | null {
  const { day, game } = log;
  const engine = useMemo(() => game?.isOver && engineScoreOn(day), [log]);
  if (!engine && puzzlesTried(log).length === 0) return null;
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
      {say.finishYesterday({ moves: DAILY_MOVES - game.moves.length })}
    </Button>
  );
}

function Day({ daily }: { daily: DailyChallenges }): VNode {
  useDaily(daily);
  const [helpItem, helpDialog] = useHelp(DAILY_HELP);
  const { day, log } = daily;
  const logs = device.list(DAY_LOGS);
  const { current, best, daysPlayed } = streakOf(logs, today());
  return (
    <Screen
      title={say.daily}
      class="daily"
      back={{ href: hrefOf('/'), label: common.play }}
      menu={[helpItem]}
    >
      <section class="daily-day" aria-labelledby="day">
        <h2 id="day">
          {day === today() ? say.today({ day: formatDay(day, 'short') }) : formatDay(day)}
        </h2>
        <Challenges log={log} />
        {day === today() && <Unfinished logs={logs} />}
        <Outcome log={log} />
        {IS_HOST && <Leaderboard key={day} log={log} />}
      </section>
      <div class="daily-past">
        <dl>
          <Readout label={say.streak} value={say.days({ days: current })} />
          <Readout label={say.longest} value={say.days({ days: best })} />
          <Readout label={say.played} value={say.days({ days: daysPlayed })} />
        </dl>
        <Calendar chosen={day} logs={logs} />
      </div>
      {helpDialog}
    </Screen>
  );
}

export function DailyScreen(): VNode {
  return <OnDay route="/daily">{(daily) => <Day daily={daily} />}</OnDay>;
}
