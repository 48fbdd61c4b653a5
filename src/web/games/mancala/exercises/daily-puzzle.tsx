// `#/daily/puzzle`: a day's Mancala puzzle.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dailyPuzzle } from '../../../../games/mancala/exercises/daily.js';
import {
  parsePuzzles,
  PUZZLES_FILE,
  type Puzzle,
} from '../../../../games/mancala/exercises/puzzle-file.js';
import { formatDay } from '../../../../play/daily/day.js';
import { DAY_LOGS } from '../../../../play/daily/log.js';
import { describePuzzle } from '../../../../play/daily/narration.js';
import type { DailyChallenges } from '../../../../play/daily/challenges.js';
import { streakToShare } from '../../../../play/daily/streak.js';
import { StreakBadge } from '../../../features/daily/streak-badge.js';
import { backToDay, OnDay, TodayButton, useDaily } from '../../../features/daily/on-day.js';
import { useMusicOf } from '../../../features/invite/use-music.js';
import { StudyScreen } from '../../../features/study/study.js';
import { go } from '../../../platform/location.js';
import { device } from '../../../platform/storage/device.js';
import { today } from '../../../platform/today.js';
import { MANCALA_PUZZLES, PUZZLE_TASK } from './screens.js';
import { PuzzleView } from '../../../features/exercises/puzzles.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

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
