// A day's puzzle, of any game that has one.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dailyPuzzle } from '../../../coach/exercises/daily.js';
import { GAME_TITLES } from '../../../core/game.js';
import type { Result } from '../../../core/result.js';
import * as say from '../../../messages/compiled/daily.js';
import * as common from '../../../messages/compiled/exercise.js';
import type { DailyChallenges } from '../../../play/daily/challenges.js';
import { formatDay } from '../../../play/daily/day.js';
import { DAY_LOGS, PUZZLE_FIELDS, type PuzzleGame } from '../../../play/daily/log.js';
import { streakToShare } from '../../../play/daily/streak.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { PuzzleView, type PuzzleSet } from '../exercises/puzzles.js';
import { WithAsset } from '../exercises/with-asset.js';
import { useMusicOf } from '../invite/use-music.js';
import { PUZZLE_ROUTES } from './challenges.js';
import { backToDay, OnDay, todayAction, useDaily } from './on-day.js';
import { StreakBadge } from './streak-badge.js';

interface Props<Puzzle> {
  set: PuzzleSet<Puzzle> & { readonly game: PuzzleGame };
  file: string;
  parse: (text: string) => Result<Puzzle[]>;
  taskHelp: string;
  keysHelp: string;
}

interface DayProps<Puzzle> extends Props<Puzzle> {
  title: string;
  puzzles: readonly Puzzle[];
  daily: DailyChallenges;
}

function PuzzleOfDay<Puzzle>({
  set,
  title,
  puzzles,
  daily,
  taskHelp,
  keysHelp,
}: DayProps<Puzzle>): VNode {
  useDaily(daily);
  useMusicOf(set.game);
  const [openedOn] = useState(today);
  const { day, log } = daily;
  const puzzle = useMemo(() => dailyPuzzle(puzzles, day, set), []);
  const back = backToDay(day);
  const todays = todayAction(PUZZLE_ROUTES[set.game], day, say.todaysPuzzle);
  const tried = log[PUZZLE_FIELDS[set.game]];
  const standing = tried && (tried.isSolved ? say.puzzleWasSolved : say.puzzleWasMissed);
  return (
    <PuzzleView
      title={title}
      help={[
        { title: common.taskTopic, text: taskHelp },
        { title: say.oneTryTopic, text: say.oneTryHelp },
        { title: common.keysTopic, text: keysHelp },
      ]}
      back={back}
      puzzle={puzzle}
      set={set}
      note={
        <>
          {todays && say.puzzleOfDay({ day: formatDay(day, 'short') })}{' '}
          {standing ?? say.firstTryCounts}{' '}
          <StreakBadge days={streakToShare(log, device.list(DAY_LOGS), today())} />
        </>
      }
      isUnaided={!tried}
      skip={todays}
      next={todays ?? { label: common.done, href: back.href }}
      onOutcome={(outcome) => daily.endPuzzle(set.game, outcome === 'clean', openedOn)}
    />
  );
}

export function DailyPuzzle<Puzzle>(props: Props<Puzzle>): VNode {
  const { game } = props.set;
  const title = say.dailyPuzzle({ game: GAME_TITLES[game] });
  return (
    <WithAsset title={title} file={props.file} parse={props.parse}>
      {(puzzles) => (
        <OnDay route={PUZZLE_ROUTES[game]} pins>
          {(daily) => (
            <PuzzleOfDay {...props} key={daily.day} title={title} puzzles={puzzles} daily={daily} />
          )}
        </OnDay>
      )}
    </WithAsset>
  );
}
