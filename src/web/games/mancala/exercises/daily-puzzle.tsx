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
import type { DailyChallenges } from '../../../../play/daily/challenges.js';
import { streakToShare } from '../../../../play/daily/streak.js';
import { StreakBadge } from '../../../features/daily/streak-badge.js';
import { backToDay, OnDay, todayAction, useDaily } from '../../../features/daily/on-day.js';
import { useMusicOf } from '../../../features/invite/use-music.js';
import * as say from '../../../../messages/compiled/daily.js';
import * as common from '../../../../messages/compiled/exercise.js';
import * as puzzleWords from '../../../../messages/compiled/puzzles-mancala.js';
import { device } from '../../../platform/storage/device.js';
import { today } from '../../../platform/today.js';
import { MANCALA_PUZZLES } from './screens.js';
import { PuzzleView } from '../../../features/exercises/puzzles.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

const ROUTE = '/daily/puzzle';

const HELP = [
  { title: common.taskTopic, text: puzzleWords.taskHelp },
  { title: say.oneTryTopic, text: say.oneTryHelp },
  { title: common.keysTopic, text: puzzleWords.keysHelp },
];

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
  const todays = todayAction(ROUTE, day, say.todaysPuzzle);
  const standing = log.puzzle && (log.puzzle.isSolved ? say.puzzleWasSolved : say.puzzleWasMissed);
  return (
    <PuzzleView
      title={say.dailyPuzzle}
      help={HELP}
      back={back}
      puzzle={puzzle}
      set={MANCALA_PUZZLES}
      note={
        <>
          {todays && say.puzzleOfDay({ day: formatDay(day, 'short') })}{' '}
          {standing ?? say.firstTryCounts}{' '}
          <StreakBadge days={streakToShare(log, device.list(DAY_LOGS), today())} />
        </>
      }
      isUnaided={!log.puzzle}
      skip={todays}
      next={todays ?? { label: common.done, href: back.href }}
      onOutcome={(outcome) => daily.endPuzzle(outcome === 'clean', openedOn)}
    />
  );
}

export function DailyPuzzleScreen(): VNode {
  return (
    <WithAsset title={say.dailyPuzzle} file={PUZZLES_FILE} parse={parsePuzzles}>
      {(puzzles) => (
        <OnDay route={ROUTE} pins>
          {(daily) => <DailyPuzzle key={daily.day} puzzles={puzzles} daily={daily} />}
        </OnDay>
      )}
    </WithAsset>
  );
}
