// The terminal's review of a sowing game.
import { learnerSeats } from '../../../coach/review/review.js';
import { namesAt } from '../../../coach/review/two-player.js';
import { printable } from '../../../core/text.js';
import { pitHole, SIDES } from '../../../games/sowing/board.js';
import { boardStateOf, type SowingKind, type SowingTimeline } from '../../../games/sowing/kind.js';
import type { Space } from '../../terminal/screen.js';
import { App } from '../../screens/app.js';
import { showReview, type Pictured } from '../../screens/review-screen.js';
import { drawTable } from './board.js';
import type { SowingView, TerminalEngine } from './view.js';

function draw(
  kind: SowingKind,
  { review, frame, places, better }: Pictured<SowingTimeline>,
  { hasColour }: Space,
): string[] {
  const { state, moves } = frame;
  const view = {
    holes: state.holes,
    lit: places,
    near: SIDES[learnerSeats(review.subject.players)[0]!]!,
    legal: boardStateOf(kind, frame).legal,
    cursor: null,
    hinted: better === undefined ? null : pitHole(state.turn, Number(better)),
  };
  const names = namesAt(kind, review.subject, moves.length).map(printable);
  return drawTable(view, names, null, hasColour);
}

/** Reviews the game of this kind that finished last. */
export async function reviewSowing(
  { ui, finished }: App,
  { kind }: SowingView,
  engine: TerminalEngine,
): Promise<void> {
  return showReview(ui, finished.get(kind.name), {
    engines: await engine.forReview(),
    draw: (pictured: Pictured<SowingTimeline>, space) => draw(kind, pictured, space),
  });
}
