// A Mancala error played out: the solver's line after it, and after the better pit.
import { unwrap } from '../../../core/result.js';
import { advance, frameAt } from '../../../core/timeline.js';
import type { MancalaTimeline } from '../rules/game.js';
import { MANCALA_KIND } from '../kind.js';
import { describeSowing } from '../rules/narration.js';
import { isOver, opponentOf, storeOf } from '../rules/position.js';
import type { MancalaRecord } from '../rules/record.js';
import { describeOpening, describeValue } from '../rules/value-text.js';
import { bySide } from '../../sowing/board.js';
import { turnsOf } from './turns.js';
import type { Demonstration, ShownMove, Subject } from '../../../coach/review/judge.js';
import { namesAt } from '../../../coach/review/two-player.js';
import type { SowingReason } from './reason.js';

interface SowingError {
  readonly index: number;
  readonly value: number;
  readonly loss: number;
  readonly isProvisional: boolean;
  readonly isOpening: boolean;
  readonly reason: SowingReason | undefined;
  readonly line: readonly number[];
  readonly bestLine: readonly number[];
}

export function demonstrateMancala(
  subject: Subject<MancalaRecord, MancalaTimeline>,
  error: SowingError,
): Demonstration<MancalaTimeline> {
  const { index, reason, isProvisional } = error;
  const names = bySide(namesAt(MANCALA_KIND, subject, index));
  const start = frameAt(subject.timeline, index);
  const mover = start.state.turn;

  function summary({ state }: MancalaTimeline, value: number): string {
    if (error.isOpening) return `Now ${describeOpening(value, !isProvisional)}.`;
    const [own, other] = [storeOf(state, mover), storeOf(state, opponentOf(mover))];
    const outcome = describeValue(value, !isProvisional);
    if (isOver(state)) return `The game ends ${own} to ${other}.`;
    const outlook = isProvisional ? `looks ${outcome}` : `${outcome} with best play`;
    return `${names[mover]} has ${own} to ${other}, and ${outlook}.`;
  }

  function stepsOf(
    line: readonly number[],
    value: number,
    hasReason: boolean,
  ): ShownMove<MancalaTimeline>[] {
    const turns = turnsOf(start.state, line, subject.record.rules).slice(
      0,
      (reason?.turn ?? 0) + 1,
    );
    const key = hasReason ? turns.flatMap(({ pits }) => pits).length - 1 : -1;
    let frame = start;
    return line.map((pit, at) => {
      frame = unwrap(advance(frame, pit));
      const isLast = at === line.length - 1;
      return {
        frame,
        caption: describeSowing(frame.events, names) + (isLast ? ` ${summary(frame, value)}` : ''),
        isKey: at === key || (key < 0 && isLast),
        places: at === key ? reason!.holes : [],
      };
    });
  }

  const isAllowed = reason?.kind.startsWith('allowed');
  return {
    played: stepsOf(error.line, error.value - error.loss, isAllowed === true),
    better: stepsOf(error.bestLine, error.value, isAllowed === false),
  };
}
