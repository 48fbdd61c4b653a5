// What a game supplies to be reviewed: a judge that finds the facts, and their wording.
import type { Timeline } from '../../core/timeline.js';
import type { GameRecord } from '../../games/record.js';
import type { Player } from '../../session/shared-game.js';
import type { Verdict, Verdicts } from './verdict.js';

export interface Subject<Record = GameRecord, Line = Timeline<unknown, unknown, unknown>> {
  readonly record: Record;
  readonly timeline: Line;
  /** One for every seat. */
  readonly players: readonly Player[];
}

/** `thorough` goes on to prove what is provisional, and takes far longer. */
export type Effort = 'usual' | 'thorough';

export interface Run<Each extends Verdict> {
  readonly effort: Effort;
  readonly signal: AbortSignal;
  /** Those of earlier runs. */
  readonly verdicts: Verdicts<Each>;
  readonly discardVerdicts: () => void;
}

/** Another move, tried in place of one that was judged. */
export interface SecondTry<Each extends Verdict = Verdict> {
  readonly verdict: Each;
  readonly move: Each['played'];
  readonly isRight: boolean;
}

export interface Judge<Each extends Verdict = Verdict, Try = SecondTry<Each>> {
  /** Yields the verdicts that are missing or can be bettered, a few at a time. */
  run(run: Run<Each>): AsyncIterable<readonly Each[]>;
  retry(verdict: Each, move: Each['played'], signal: AbortSignal): Promise<Try>;
}

export interface Wording<Each extends Verdict = Verdict, Of = Subject, Try = SecondTry<Each>> {
  /** The board or the rules, such as `4×4`. */
  setting(subject: Of): string;
  result(subject: Of): string;
  /** What decided the game, once every move has a verdict. */
  overview(verdicts: readonly Each[], subject: Of): string;
  /** What the chart's upper and lower edges stand for. */
  chartLabels(subject: Of, first: Each | undefined): { top?: string; bottom: string };
  /** The grade and its cost: `Blunder, −8 stones (proven)`. */
  grade(verdict: Each): string;
  comment(verdict: Each): string;
  /** For a verdict that has `badLuck`. */
  badLuck?(verdict: Each): string;
  /** Such as `Ada played pit 4`. */
  played(verdict: Each, subject: Of): string;
  secondTry(tried: Try): string;
}
