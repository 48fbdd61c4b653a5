// Runs an exercise on a screen: the attempt, and the timers, engine and sounds that go with it.
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import {
  beginAttempt,
  followScript,
  marksOf,
  takeBack,
  takesMoves,
  tryMove,
  withJudgement,
  type Attempt,
  type Exercise,
} from '../../../coach/exercises/exercise.js';
import type { Outcome } from '../../../coach/exercises/progress.js';
import type { Timeline } from '../../../core/timeline.js';
import * as say from '../../../messages/compiled/exercise.js';
import type { GameBoardProps } from '../../games/adapter.js';
import { orShowRefusal } from '../../games/refusal.js';
import { usePace } from '../../games/use-pace.js';
import { playSound } from '../../platform/sound.js';
import { notify } from '../../ui/notices.js';

/** How long a wrong move is shown before it is taken back. */
const WRONG_MOVE_MS = 900;

interface Options<S, M, E> {
  /** Which results have a sound. By default, solving it and a wrong move that does not stay. */
  sounds?: 'none' | 'solved';
  /** Called for each move that is played or judged. */
  onMove?: (attempt: Attempt<S, M, E>) => void;
  /** In place of the pop-up that says why a move is illegal. */
  onIllegal?: (reason: string) => void;
  /** Called when the outcome changes, with whether this is its first. */
  onOutcome?: (outcome: Outcome, isFirst: boolean) => void;
  /** Called when anything changes. */
  onChange?: (attempt: Attempt<S, M, E>) => void;
  /** Brings a new attempt to where the player left it. */
  resume?: (attempt: Attempt<S, M, E>) => Attempt<S, M, E>;
}

export interface AttemptControls<S, M, E> {
  readonly attempt: Attempt<S, M, E>;
  /** To spread on the game's board adapter. */
  readonly board: GameBoardProps<Timeline<S, M, E>, M>;
  readonly play: (move: M) => void;
  /** Applies one of the runner's steps, such as `showHint`. */
  readonly apply: (step: (attempt: Attempt<S, M, E>) => Attempt<S, M, E>) => void;
}

/** Another `exercise` begins another attempt. The controls stay, and so does the focus. */
export function useAttempt<S, M, E>(
  exercise: Exercise<S, M, E>,
  options: Options<S, M, E> = {},
): AttemptControls<S, M, E> {
  // Not state, because keys may come faster than the screen is drawn.
  const latest = useMemo(() => {
    const begun = beginAttempt(exercise);
    return { attempt: options.resume?.(begun) ?? begun };
  }, [exercise]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [restingAt, setRestingAt] = useState<S>();
  const { attempt } = latest;
  const { phase, frame, line, script, judgement } = attempt;

  const apply: AttemptControls<S, M, E>['apply'] = (step) => {
    const before = latest.attempt;
    const after = (latest.attempt = step(before));
    if (after === before) return;
    if (after.outcome !== before.outcome) options.onOutcome?.(after.outcome!, !before.outcome);
    if (after.phase === 'wrong' && exercise.wrongMove !== 'stays' && !options.sounds)
      playSound({ type: 'invalid' });
    options.onChange?.(after);
    redraw();
  };
  const play = (move: M): void => {
    const tried = tryMove(latest.attempt, move);
    if (!tried.ok && options.onIllegal) return options.onIllegal(tried.error.message);
    orShowRefusal(tried, (next) => {
      if (next !== latest.attempt) options.onMove?.(next);
      apply(() => next);
    });
  };

  useEffect(() => {
    const life = new AbortController();
    const isCurrent = (): boolean => !life.signal.aborted && latest.attempt.judgement === judgement;
    judgement?.check?.(life.signal).then(
      (checked) => isCurrent() && apply((now) => withJudgement(now, checked)),
      () => {
        if (!isCurrent()) return;
        notify({ kind: 'warning', text: say.checkFailed });
        apply(takeBack);
      },
    );
    return () => life.abort();
  }, [judgement]);

  const isPassing = phase === 'wrong' && exercise.wrongMove === 'shown';
  const dueStep = script === '' ? isPassing && takeBack : followScript;
  const pace = usePace(
    frame,
    dueStep ? () => apply((now) => (now === attempt ? dueStep(now) : now)) : undefined,
    dueStep === takeBack ? WRONG_MOVE_MS : undefined,
  );
  const isWon = phase === 'solved' && restingAt === frame.state;
  useEffect(() => {
    if (isWon && options.sounds !== 'none') playSound({ type: 'win' });
  }, [isWon]);

  return {
    attempt,
    play,
    apply,
    board: {
      frame,
      origin: line,
      marks: marksOf(attempt),
      waiting: !takesMoves(attempt),
      onMove: play,
      onSettled(settled) {
        setRestingAt(settled.state);
        pace(settled);
      },
    },
  };
}
