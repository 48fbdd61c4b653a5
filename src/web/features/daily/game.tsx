// `#/daily/2048`: a day's game on the board.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { formatDay } from '../../../play/daily/day.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAILY_MOVES, dailyRecord } from '../../../play/daily/game.js';
import { DAY_LOGS, endsOnTime } from '../../../play/daily/log.js';
import {
  compareWithEngine,
  DAILY_TERMS,
  describeDayOfGame,
} from '../../../play/daily/narration.js';
import type { DailyChallenges } from '../../../play/daily/challenges.js';
import { streakToShare } from '../../../play/daily/streak.js';
import { describeLength } from '../../../play/ending-narration.js';
import { Contest } from '../../games/2048/table/contest.js';
import { StreakBadge } from './streak-badge.js';
import { backToDay, OnDay, TodayButton, useDaily } from './on-day.js';
import { Ending } from '../play/ending.js';
import { ReviewButton } from '../invite/review-button.js';
import { Readout } from '../play/readout.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { device } from '../../platform/storage/device.js';
import { playerName } from '../../platform/storage/settings.js';
import { today } from '../../platform/today.js';
import { useStopwatch } from '../play/use-session.js';
import { Button } from '../../ui/button.js';
import { focusBoard } from '../../ui/keys.js';
import { HelpButton } from './help.js';
import { ShareResult } from './share.js';
import './game.css';

const PATH = '/daily/2048';

function Result({ daily, engine }: { daily: DailyChallenges; engine: number }): VNode {
  const { day, log, isPractice } = daily;
  const { timeline } = daily.session.game;
  const { score } = timeline.state;
  const logs = device.list(DAY_LOGS);
  const others = logs.flatMap(({ day: other, game }) =>
    other !== day && game?.isOver ? game.score : [],
  );
  const isRecord = !isPractice && others.length > 0 && score > Math.max(...others);
  const hasLocked = timeline.moves.length < DAILY_MOVES;
  const practise = (): void => {
    daily.practise();
    focusBoard();
  };
  return (
    <Ending
      title={counted(score, 'point')}
      summary={<p>{compareWithEngine(score, engine)}</p>}
      ribbon={isRecord ? 'Your best daily game' : undefined}
      celebrates={isRecord || score > engine}
    >
      <p class="muted">
        {day !== today() && `${formatDay(day, 'short')}. `}
        {hasLocked && 'No tile can move. '}
        {describeLength({ timeline, playedMs: isPractice ? undefined : log.game?.playedMs })}.{' '}
        {isPractice ? (
          `Your first try, ${formatNumber(log.game?.score ?? 0)}, stands.`
        ) : (
          <StreakBadge days={streakToShare(log, logs, today())} />
        )}
      </p>
      <div class="row centred">
        <ShareResult log={log} />
        <Button icon={IS_HOST ? 'trophy' : 'calendar'} href={backToDay(day).href}>
          {IS_HOST ? 'Leaderboard' : 'Calendar'}
        </Button>
      </div>
      <div class="row centred">
        <ReviewButton
          game={{ record: dailyRecord(day, timeline.moves), players: [{ name: playerName() }] }}
        />
        <Button icon="reset" onClick={practise}>
          Practise
        </Button>
        <TodayButton path={PATH} day={day}>
          Today’s
        </TodayButton>
      </div>
    </Ending>
  );
}

function termsOf({ day, log, isPractice }: DailyChallenges): string {
  const practice = `Practice. Your first try, ${formatNumber(log.game?.score ?? 0)}, stands.`;
  if (day === today()) return isPractice ? practice : DAILY_TERMS;
  const isOnTime = log.game ? log.game.isOnTime && endsOnTime(day, today()) : day > today();
  const streak = isOnTime
    ? 'It still counts for your streak.'
    : 'Played late, it adds nothing to a streak.';
  return `${describeDayOfGame(day)} ${isPractice ? practice : streak}`;
}

function DailyGame({ daily }: { daily: DailyChallenges }): VNode {
  useDaily(daily);
  useStopwatch(daily.session.stopwatch);
  const { day } = daily;
  const { timeline } = daily.session.game;
  const engine = useMemo(() => engineScoreOn(day), [day]);
  return (
    <Contest
      title="Daily 2048"
      back={backToDay(day)}
      timeline={timeline}
      move={(direction) => daily.session.move(direction)}
      rivals={[]}
      note={
        <div class="daily-terms">
          <p class="muted small">{termsOf(daily)}</p>
          <TodayButton path={PATH} day={day}>
            Today’s game
          </TodayButton>
        </div>
      }
      readouts={
        <>
          <Readout label="Score" value={timeline.state.score} />
          <Readout label="Moves left" value={DAILY_MOVES - timeline.moves.length} />
          <Readout label="Engine" value={engine} />
        </>
      }
      actions={<HelpButton />}
    >
      {daily.session.isFinished && <Result daily={daily} engine={engine} />}
    </Contest>
  );
}

export function DailyGameScreen(): VNode {
  return (
    <OnDay path={PATH} pins>
      {(daily) => <DailyGame key={daily.day} daily={daily} />}
    </OnDay>
  );
}
