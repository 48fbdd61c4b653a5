// The day's game of 2048 in the terminal.
import type { Timeline2048 } from '../../games/2048/rules/game.js';
import { printedGrid } from '../../games/2048/rules/print.js';
import { DIRECTIONS } from '../../games/2048/rules/tilt.js';
import { startEngine2048 } from '../../node/threads/client.js';
import { dayLogs, today } from '../../node/saves/daily.js';
import { describeTilt } from '../../games/2048/play/narration.js';
import { formatDay } from '../../play/daily/day.js';
import { engineScoreOn } from '../../play/daily/engine-score.js';
import { DAILY_MOVES, dailyRecord } from '../../play/daily/game.js';
import {
  compareWithEngine,
  DAILY_TERMS,
  DAILY_TOPICS,
  describeDayOfGame,
} from '../../play/daily/narration.js';
import type { DailyChallenges } from '../../play/daily/challenges.js';
import { streakToShare } from '../../play/daily/streak.js';
import type { SaveProblem } from '../../play/saver.js';
import { Quit } from '../terminal/input.js';
import type { Space } from '../terminal/screen.js';
import { paint, STYLES, wrapped } from '../terminal/style.js';
import { command, type Command, type Page, type Ui } from '../terminal/ui.js';
import { REVIEW } from './app.js';
import { drawGrid } from '../games/2048/board.js';
import { showHelp } from './help.js';
import type { Pictured } from './review-screen.js';
import {
  figureLine,
  moveCommands,
  PANEL_WIDTH,
  SlidingBoard,
} from '../games/2048/sliding-board.js';
import * as say from '../../messages/compiled/terminal-2048.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

class DailyPage implements Page {
  readonly board: SlidingBoard;
  private readonly engine: number;

  constructor(
    private readonly ui: Ui,
    private readonly daily: DailyChallenges,
    private readonly hasMenu: boolean,
  ) {
    this.board = new SlidingBoard(ui);
    this.engine = engineScoreOn(daily.day);
  }

  title(): string {
    const { day, isLaterTry, session } = this.daily;
    const marks = [
      day !== today() && say.notTodays,
      isLaterTry && say.justForFun,
      session.problem?.kind === 'unsaved' && say.notBeingSaved,
    ];
    return [say.daily, formatDay(day), ...marks].filter(Boolean).join(' · ');
  }

  commands(): Command[] {
    const {
      isLaterTry,
      session: { isFinished: isOver },
    } = this.daily;
    const again = isOver || isLaterTry ? [command('again', 'g', legends.playAgain)] : [];
    return [
      ...moveCommands(!isOver, this.ui.isPlain),
      ...(isOver ? [REVIEW] : []),
      ...again,
      command('help', '?', legends.help),
      ...(this.hasMenu ? [command('menu', 'm escape', legends.menu)] : []),
      command('quit', 'q', legends.quit),
    ];
  }

  text(): string[] {
    const { grid, score } = this.daily.session.game.timeline.state;
    const rows = printedGrid(grid).trimEnd().split('\n');
    const standing = this.daily.session.isFinished
      ? `${say.isFinished} ${compareWithEngine(score, this.engine)}`
      : say.hasMovesLeft({ count: this.movesLeft });
    return [...rows.map((row) => row.trimEnd()), `${say.scoreIs({ score })} ${standing}`];
  }

  draw(space: Space): string[] {
    const { session, isLaterTry, log } = this.daily;
    const { grid, score } = session.game.timeline.state;
    const verdict = wrapped(compareWithEngine(score, this.engine), PANEL_WIDTH);
    return this.board.draw(space, grid, [
      '',
      figureLine(say.score, score),
      figureLine(say.movesLeft, this.movesLeft),
      figureLine(say.computer, this.engine),
      ...(isLaterTry && log.game ? [figureLine(say.firstTry, log.game.score)] : []),
      '',
      ...(session.isFinished ? [paint(say.finished, STYLES.good), ...verdict] : []),
    ]);
  }

  private get movesLeft(): number {
    return DAILY_MOVES - this.daily.session.game.timeline.moves.length;
  }
}

function describeFirstTry({ log }: DailyChallenges): string {
  const streak = streakToShare(log, dayLogs(), today());
  const score = say.firstTryStands({ score: log.game!.score });
  return streak > 1 ? `${score} ${say.onAStreak({ days: streak })}` : score;
}

async function review(ui: Ui, { day, session }: DailyChallenges): Promise<void> {
  const { showReview } = await import('./review-screen.js');
  const engine = startEngine2048();
  const game = { record: dailyRecord(day, session.game.timeline.moves), players: [] };
  await showReview(ui, game, {
    engines: { '2048': engine },
    draw: ({ frame }: Pictured<Timeline2048>, space) => drawGrid(frame.state.grid, space),
  }).finally(() => engine.close());
}

/** Plays until the player quits, or asks for the menu if there is one. */
export async function playDaily(ui: Ui, daily: DailyChallenges, hasMenu = false): Promise<void> {
  const page = new DailyPage(ui, daily, hasMenu);
  let told: SaveProblem | null = null;
  let dayTold = daily.day;
  if (ui.isPlain) ui.tell(page.title());
  ui.tell(daily.log.game?.isOver ? describeFirstTry(daily) : DAILY_TERMS);
  for (;;) {
    ui.show(page);
    if (daily.session.problem && daily.session.problem !== told)
      ui.tell(daily.session.problem.message, 'warning');
    told = daily.session.problem;
    if (today() !== dayTold) {
      const way = hasMenu ? say.todayOnMenu : say.todayByCommand;
      ui.tell(`${describeDayOfGame(daily.day)} ${way}`);
      dayTold = today();
    }
    const { name } = await ui.read(page);
    if (name === 'quit') throw new Quit();
    if (name === 'menu') return;
    if (name === 'review') await review(ui, daily);
    if (name === 'help')
      await showHelp(ui, page.title(), [
        { title: say.theGame, text: DAILY_TERMS },
        ...DAILY_TOPICS,
      ]);
    if (name === 'again') {
      daily.playAgain();
      page.board.animate([]);
      ui.tell(say.tryIsForFun);
    }
    const direction = DIRECTIONS.find((each) => each === name);
    const moved = direction && daily.session.move(direction);
    if (!moved) continue;
    if (moved.ok) page.board.animate(moved.value.events);
    if (ui.isPlain)
      ui.tell(
        moved.ok ? describeTilt(moved.value.events, moved.value.state.score) : moved.error.message,
      );
    if (moved.ok && daily.session.isFinished) ui.tell(describeFirstTry(daily), 'good');
  }
}
