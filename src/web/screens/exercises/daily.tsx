// `#/daily/puzzle`: a day's Mancala puzzle.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dailyPuzzle } from '../../../coach/exercises/mancala/daily.js';
import {
  parsePuzzles,
  PUZZLES_FILE,
  type Puzzle,
} from '../../../coach/exercises/mancala/puzzle-file.js';
import { formatDay } from '../../../session/daily/day.js';
import { DAY_LOGS } from '../../../session/daily/log.js';
import { describePuzzle } from '../../../session/daily/narration.js';
import type { DailyChallenges } from '../../../session/daily/challenges.js';
import { streakToShare } from '../../../session/daily/streak.js';
import { StreakBadge } from '../../parts/daily/streak-badge.js';
import { backToDay, OnDay, TodayButton } from '../../parts/daily/on-day.js';
import { useDaily } from '../../parts/daily/use-daily.js';
import { useMusicOf } from '../../parts/friends/use-music.js';
import { StudyScreen } from '../../parts/study.js';
import { go } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { MANCALA_PUZZLES, PUZZLE_TASK } from './mancala.js';
import { PuzzleView } from './puzzles.js';
import { WithAsset } from './with-asset.js';

const TITLE = 'Daily puzzle';
const PATH = '/daily/puzzle';

const HELP = {
  'The task': PUZZLE_TASK,
  'One try': 'Your first try counts. After it you may try again, take a hint or see the answer.',
  Keys: '1 to 6 sow, H gives a hint, U tries again, and B has a screen reader read the board.',
};

function DailyPuzzle({
  puzzles,
  daily,
}: {
  puzzles: readonly Puzzle[];
  daily: DailyChallenges;
}): VNode {
  useDaily(daily);
  useMusicOf('mancala');
  const [openedOn] = useState(today);
  const { day, log } = daily;
  const puzzle = useMemo(() => dailyPuzzle(puzzles, day), []);
  const back = backToDay(day);
  return (
    <StudyScreen title={TITLE} class="study-mancala puzzles" help={HELP} back={back}>
      <PuzzleView
        puzzle={puzzle}
        set={MANCALA_PUZZLES}
        bar={
          <p class="puzzle-chooser row centred muted small">
            {formatDay(day, 'short')}.{' '}
            {log.puzzle ? describePuzzle(log.puzzle) : 'Your first try counts'}.{' '}
            <StreakBadge days={streakToShare(log, device.list(DAY_LOGS), today())} />
            <TodayButton path={PATH} day={day}>
              Today’s puzzle
            </TodayButton>
          </p>
        }
        isUnaided={!log.puzzle}
        next={{ label: 'Daily', go: () => go(back.href) }}
        onOutcome={(outcome) => daily.endPuzzle(outcome === 'clean', openedOn)}
      />
    </StudyScreen>
  );
}

export function DailyPuzzleScreen(): VNode {
  return (
    <WithAsset title={TITLE} file={PUZZLES_FILE} parse={parsePuzzles}>
      {(puzzles) => (
        <OnDay path={PATH} pins>
          {(daily) => <DailyPuzzle key={daily.day} puzzles={puzzles} daily={daily} />}
        </OnDay>
      )}
    </WithAsset>
  );
}
