// The terminal's review of a game of Mancala.
import { timedBudget } from '../../coach/review/mancala/timed-budget.js';
import type { MancalaEngine } from '../../engines/mancala/service.js';
import type { App } from './app.js';
import { namesAt } from '../../coach/review/mancala/demonstration.js';
import type { MancalaSubject } from '../../coach/review/mancala/judge.js';
import { learnerSeats, type ReviewEngines } from '../../coach/review/review.js';
import { printable } from '../../core/text.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { isOver, opponentOf, pitHole, SIDES } from '../../games/mancala/position.js';
import type { Space } from '../terminal/screen.js';
import { clipped, widthOf } from '../terminal/style.js';
import { BOARD_WIDTH, drawBoard } from './board-mancala.js';
import { showReview, type Pictured } from './review-screen.js';

function draw(
  { review, frame, places, better }: Pictured<MancalaTimeline>,
  { hasColour }: Space,
): string[] {
  const { state, moves } = frame;
  const near = SIDES[learnerSeats(review.subject.players)[0]!]!;
  const names = namesAt(review.subject as MancalaSubject, moves.length);
  const [far = '', own = ''] = [opponentOf(near), near].map((side) =>
    clipped(printable(names[side]), BOARD_WIDTH - 4),
  );
  const view = {
    holes: state.holes,
    lit: places,
    near,
    mover: isOver(state) ? null : state.turn,
    cursor: null,
    hinted: better === undefined ? null : pitHole(state.turn, Number(better)),
  };
  return [
    `  ${far}`,
    ...drawBoard(view, hasColour),
    ' '.repeat(BOARD_WIDTH - 2 - widthOf(own)) + own,
  ];
}

export function enginesWith(engine: MancalaEngine): ReviewEngines {
  return { mancala: (rules) => timedBudget(engine, rules, () => performance.now()) };
}

export function reviewMancala({ ui, finished }: App, engine: MancalaEngine): Promise<void> {
  return showReview(ui, finished.get('mancala'), { engines: enginesWith(engine), draw });
}
