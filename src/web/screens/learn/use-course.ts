// Where a learner is in a course, and in the line of its step.
import { useMemo, useState } from 'preact/hooks';
import type { CourseStep } from '../../../coach/courses/step.js';
import { ok, unwrap, type Result } from '../../../core/result.js';
import { frameAt, type Timeline } from '../../../core/timeline.js';
import type { GameRecord } from '../../../games/record.js';
import { useLinked } from '../../parts/use-linked.js';
import { dismiss, notify } from '../../ui/notices.js';
import { REMINDER } from './lesson.js';

interface Course<S, M, E> {
  readonly index: number;
  readonly frame: Timeline<S, M, E>;
  /** The line's next move, unless it has ended. */
  readonly next: M | undefined;
  /** The learner has tried another move, so the right one is to be pointed out. */
  readonly isHelped: boolean;
  readonly feedback: string | null;
  readonly play: (move: M | undefined) => void;
  readonly onStep: (index: number) => void;
}

export function useCourse<R extends GameRecord, S, M, E>(
  steps: readonly CourseStep<R>[],
  replay: (record: R) => Result<Timeline<S, M, E>>,
): Course<S, M, E> {
  const [index, setIndex] = useLinked({
    read: (params) =>
      ok(
        Math.max(
          0,
          steps.findIndex((_, each) => params.get('step') === String(each + 1)),
        ),
      ),
    write: (each) => `#/${steps[0]!.record.game}/course?step=${each + 1}`,
    fresh: () => 0,
  });
  const line = useMemo(() => unwrap(replay(steps[index]!.record)), [index]);
  const [latest, setLatest] = useState({ line, at: 0, isHelped: false });
  const { at, isHelped } = latest.line === line ? latest : { at: 0, isHelped: false };
  const next = line.game.moveOf(line.moves.charAt(at));
  return {
    index,
    frame: useMemo(() => frameAt(line, at), [line, at]),
    next,
    isHelped,
    feedback: next === undefined ? steps[index]!.feedback : null,
    play(move) {
      if (next === undefined) return;
      const isRight = move === next;
      if (isRight) dismiss(REMINDER);
      else notify({ text: 'Not that one. The board now shows the move.', topic: REMINDER });
      setLatest({ line, at: at + Number(isRight), isHelped: !isRight });
    },
    onStep: setIndex,
  };
}
