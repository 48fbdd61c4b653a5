// How the puzzles, the drills and the daily challenges have gone.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/statistics.js';
import { countPuzzles, type PuzzleGroup } from '../../../progress/statistics/puzzles.js';
import { dailyHeadlines } from '../../../progress/statistics/wording.js';
import { entryForGame, GAME_TITLES, type GameName } from '../../../core/game.js';
import { hrefOf } from '../../../core/routes.js';
import { formatNumber } from '../../../messages/format.js';
import { DAY_LOGS } from '../../../play/daily/log.js';
import { streakOf } from '../../../play/daily/streak.js';
import { device } from '../../platform/storage/device.js';
import { exerciseProgress } from '../../platform/storage/exercises.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { StatisticsCard, Headlines, StatisticsTable } from './card-layout.js';

const SETS: Record<GameName, readonly (readonly [PuzzleGroup, label: typeof say.puzzlesSolved])[]> =
  {
    mancala: [['mancala', say.puzzlesSolved]],
    oware: [['oware', say.puzzlesSolved]],
    '2048': [
      ['2048', say.puzzlesSolved],
      ['drills', say.drillsSolved],
    ],
  };

export function PuzzlesCard({ game }: { game: string }): VNode {
  const rows = entryForGame(SETS, game).flatMap(([set, label]) => {
    const { clean, solved, tried } = countPuzzles(exerciseProgress.value.outcomes, set);
    const [counts, all] = [[clean, solved, tried], clean + solved + tried];
    const parts = counts.map((count) => count / all);
    const title = label({ count: clean + solved });
    return all > 0 ? { label: title, parts, figures: counts.map(formatNumber) } : [];
  });
  const link = (
    <Button kind="quiet" icon="puzzle" href={hrefOf('/:game/puzzles', { game })}>
      {say.solveOne}
    </Button>
  );
  return (
    <StatisticsCard title={say.puzzlesOf({ game: entryForGame(GAME_TITLES, game) })} aside={link}>
      {rows.length > 0 ? (
        <StatisticsTable
          headings={[say.tried, say.atOnce, say.later, say.notYet]}
          rows={rows}
          isKeyed
        />
      ) : (
        <p class="muted">{say.noneTried}</p>
      )}
    </StatisticsCard>
  );
}

export function DailyCard(): VNode {
  const streak = streakOf(device.list(DAY_LOGS), today());
  const link = (
    <Button kind="quiet" icon="calendar" href={hrefOf('/daily')}>
      {say.today}
    </Button>
  );
  return (
    <StatisticsCard title={say.daily} aside={link}>
      {streak.daysPlayed > 0 ? (
        <Headlines figures={dailyHeadlines(streak)} />
      ) : (
        <p class="muted">{say.noStreak}</p>
      )}
    </StatisticsCard>
  );
}
