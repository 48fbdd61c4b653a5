// What `tiltsow daily` does.
import { unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/terminal-2048.js';
import { dailyChallenges, dayLogs, today } from '../../../node/saves/daily.js';
import { formatDay, parseDay, type Day } from '../../../play/daily/day.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAILY_MOVES, dailySeed } from '../../../play/daily/game.js';
import { isDayOpen } from '../../../play/daily/log.js';
import { shareText } from '../../../play/daily/narration.js';
import type { DailyChallenges } from '../../../play/daily/challenges.js';
import { streakOf, streakToShare } from '../../../play/daily/streak.js';
import { print, printJson, warn } from '../../io/output.js';
import { profileFlag, whileSyncing } from '../../profiles.js';
import { playDaily } from '../../screens/daily-screen.js';
import { untilQuit } from '../../terminal/input.js';
import { withTerminal } from '../../terminal/open.js';

interface DailyOptions {
  readonly date?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

function describe(day: Day): void {
  const logs = dayLogs();
  const game = logs.find((log) => log.day === day)?.game;
  printJson({
    date: day,
    seed: dailySeed(day),
    moves: DAILY_MOVES,
    engine: engineScoreOn(day),
    score: game?.isOver ? game.score : null,
    streak: streakOf(logs, today()).current,
  });
}

function sayGoodbye({ day, log, session: { problem } }: DailyChallenges): void {
  if (log.game?.isOver)
    print(shareText(log, engineScoreOn(day), streakToShare(log, dayLogs(), today())));
  if (problem?.kind === 'unsaved') {
    warn(problem.message);
    process.exitCode ||= 1;
  } else if (log.game && !log.game.isOver)
    print(say.dailyIsSaved({ command: `tiltsow daily --date ${day}${profileFlag()}` }));
}

export async function run({ date, plain, json }: DailyOptions): Promise<void> {
  const day = unwrap(parseDay(date ?? today()));
  if (json) return describe(day);
  if (!isDayOpen(day, today(), dayLogs()))
    throw new Error(`The game of ${formatDay(day)} opens on that day.`);
  await whileSyncing(async () => {
    const daily = dailyChallenges(day);
    await withTerminal(plain, (ui) => untilQuit(() => playDaily(ui, daily)));
    sayGoodbye(daily);
  });
}
