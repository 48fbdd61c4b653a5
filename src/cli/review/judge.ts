// Runs a whole review on this thread, with budgets that do not depend on the clock.
import { Review2048 } from '../../coach/review/2048.js';
import { MancalaReview } from '../../coach/review/mancala.js';
import { playersOf, type Player, type SharedGame } from '../../session/shared-game.js';
import {
  describeSkillAndLuck,
  describeTurningPoint,
  type AnyVerdict,
} from '../../coach/review/summary.js';
import { judged } from '../../coach/review/verdict.js';
import { GAME_TITLES, type GameName } from '../../core/game.js';
import { unwrap } from '../../core/result.js';
import { counted, formatNumber } from '../../core/text.js';
import { createAdvisor } from '../../engines/2048/advisor.js';
import { analyse } from '../../engines/mancala/analysis.js';
import { isBookRules } from '../../engines/mancala/book.js';
import { finish } from '../../engines/mancala/work.js';
import { replay2048, type Record2048 } from '../../games/2048/record.js';
import { stonesInPlay, type Position } from '../../games/mancala/position.js';
import { replayMancala, type MancalaRecord } from '../../games/mancala/record.js';
import { summariseRules } from '../../games/mancala/rules-text.js';
import { completeRules, startPosition } from '../../games/mancala/rules.js';
import { networksOrNote } from '../../node/engine-2048/files.js';
import { localSolver } from '../../node/engine-mancala/local-solver.js';
import { describeResult2048 } from '../../session/2048-narration.js';
import { describeResult } from '../../session/mancala-narration.js';
import { showProgress, warn } from '../io/output.js';

/** Under any rules, a position this small is proven in a moment. */
const ALWAYS_PROVEN_STONES = 36;
/** The search that a position gets when it is too large to wait for. */
const ESTIMATE_NODES = 1_000_000;

/** A finished review. */
export interface JudgedGame {
  readonly game: GameName;
  readonly heading: string;
  readonly overview: string;
  readonly players: readonly Player[];
  readonly verdicts: readonly AnyVerdict[];
}

function showMovesDone(done: number, all: number): void {
  showProgress(`Reviewing: ${formatNumber(done)} of ${counted(all, 'move')}`);
}

/** Proves every move of a game under the default rules; other rules get estimates early on. */
export async function judgeMancala(game: SharedGame, record: MancalaRecord): Promise<JudgedGame> {
  const timeline = unwrap(replayMancala(record));
  const rules = completeRules(record.rules);
  const solver = localSolver(rules, { warn });
  const provable = isBookRules(rules) ? stonesInPlay(startPosition()) : ALWAYS_PROVEN_STONES;
  let hasEstimated = false;
  const budgetFor = (position: Position): (() => number) | undefined => {
    if (stonesInPlay(position) <= provable) return undefined;
    // What a search finds within a budget depends on the tables, so they start the same each time.
    if (!hasEstimated) {
      finish(solver.warmUp());
      solver.forget();
    }
    hasEstimated = true;
    const before = solver.nodes;
    return () => (solver.nodes - before) / ESTIMATE_NODES;
  };

  const review = new MancalaReview(timeline);
  const { length } = timeline.moves;
  showMovesDone(0, length);
  for await (const { index } of review.pass(async (position, alsoPit) =>
    finish(analyse(solver, { position, alsoPit, bestOnly: true, spent: budgetFor(position) })),
  )) {
    showMovesDone(length - index, length);
  }
  const verdicts = judged(review.verdicts);
  const players = playersOf(game);
  const names = { south: players[0]!.name, north: players[1]!.name };
  return {
    game: 'mancala',
    heading: `${GAME_TITLES.mancala} (${summariseRules(rules)}). ${describeResult(timeline, names)}`,
    overview: describeTurningPoint(verdicts, players),
    players,
    verdicts,
  };
}

/** Waits for the weights where the network covers the board. */
export async function judge2048(game: SharedGame, record: Record2048): Promise<JudgedGame> {
  const timeline = unwrap(replay2048(record));
  const { grid } = timeline.state;
  const advisor = createAdvisor(await networksOrNote(grid.length));
  const review = new Review2048(timeline);
  for await (const _ of review.pass({
    judge: async (moves, depth) => moves.map((move) => advisor.judge(move, depth)),
  })) {
    showMovesDone(review.verdicts.length, timeline.moves.length);
  }
  if (review.note) warn(review.note);
  return {
    game: '2048',
    heading: `${GAME_TITLES['2048']} (${grid.length}×${grid.length}). ${describeResult2048(timeline)}`,
    overview: describeSkillAndLuck(review.verdicts),
    players: playersOf(game),
    verdicts: review.verdicts,
  };
}
