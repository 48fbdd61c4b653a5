// One sitting at a puzzle: the player's moves, the refutation of a wrong one, and trying again.
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { advance, advanceAll, rewind, startTimeline } from '../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from '../../games/mancala/game.js';
import { pitAt } from '../../games/mancala/sow.js';
import { positionOf, type Puzzle } from './puzzle.js';

export interface Attempt {
  readonly puzzle: Puzzle;
  readonly timeline: MancalaTimeline;
  /** `shown` is for an answer that was asked for. */
  readonly phase: 'open' | 'wrong' | 'solved' | 'shown';
  /** The player's own moves; when the phase is `wrong`, the last is the mistake. */
  readonly played: string;
  /** Moves that the board has yet to play by itself: a refutation, or the answer. */
  readonly script: string;
}

export function beginAttempt(puzzle: Puzzle): Attempt {
  const timeline = startTimeline(mancalaGame(), positionOf(puzzle));
  return { puzzle, timeline, phase: 'open', played: '', script: '' };
}

export function tryHole(attempt: Attempt, hole: number): Result<Attempt> {
  if (attempt.phase !== 'open') return fail('closed', 'Try again, or go on to the next puzzle.');
  const pit = pitAt(attempt.timeline.state, hole);
  const timeline = pit.ok ? advance(attempt.timeline, pit.value) : pit;
  if (!timeline.ok) return timeline;
  const { puzzle } = attempt;
  const played = timeline.value.moves;
  const refutation = puzzle.wrong[played];
  const phase = refutation ? 'wrong' : played === puzzle.solution ? 'solved' : 'open';
  return ok({ puzzle, timeline: timeline.value, phase, played, script: refutation?.[1] ?? '' });
}

export function followScript(attempt: Attempt): Attempt {
  const timeline = unwrap(advanceAll(attempt.timeline, attempt.script.slice(0, 1)));
  return { ...attempt, timeline, script: attempt.script.slice(1) };
}

/** Back to just before the mistake, or to the start if there was none. */
export function tryAgain(attempt: Attempt): Attempt {
  const played = attempt.phase === 'wrong' ? attempt.played.slice(0, -1) : '';
  const timeline = rewind(attempt.timeline, played.length);
  return { ...attempt, timeline, phase: 'open', played, script: '' };
}

/** Back to the start, with the solution as the script. */
export function showAnswer({ puzzle }: Attempt): Attempt {
  return { ...beginAttempt(puzzle), phase: 'shown', script: puzzle.solution };
}
