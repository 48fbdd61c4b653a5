// A Mancala error played out: the solver's line after it, and after the better pit.
import { unwrap } from '../../../core/result.js';
import { advance, frameAt } from '../../../core/timeline.js';
import * as say from '../../../messages/compiled/comments-mancala.js';
import type { MancalaTimeline } from '../rules/game.js';
import { MANCALA_KIND } from '../kind.js';
import { isOver, opponentOf, storeOf, type Side } from '../rules/position.js';
import type { MancalaRecord } from '../rules/record.js';
import { bySide, pitNumber } from '../../sowing/board.js';
import { outcomeOf } from './outcome.js';
import { turnsOf } from './turns.js';
import type { Demonstration, ShownMove, Subject } from '../../../coach/review/judge.js';
import { stating, type Statement } from '../../../coach/review/statement.js';
import { seatedAt, type Who } from '../../../coach/review/two-player.js';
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

const state = stating(say);

function stateSowing({ events }: MancalaTimeline, who: Record<Side, Who>): Statement[] {
  const [first, ...relays] = events.filter((event) => event.type === 'lifted');
  const { side, count, hole } = first!;
  const results = events.flatMap((event) => {
    if (event.type === 'stole') return [state.steals({ ...who[side], stones: event.count })];
    if (event.type === 'bonus') return [state.bonus()];
    if (event.type !== 'swept') return [];
    const { to, count: stones } = event;
    return [to ? state.leftovers({ ...who[to], stones }) : state.leftoversUncounted({ stones })];
  });
  return [
    state.sows({ ...who[side], stones: count, pit: pitNumber(hole) }),
    ...(relays.length > 0 ? [state.sowsOn({ times: relays.length })] : []),
    ...results,
  ];
}

export function demonstrateMancala(
  subject: Subject<MancalaRecord, MancalaTimeline>,
  error: SowingError,
): Demonstration<MancalaTimeline> {
  const { index, reason, isProvisional } = error;
  const who = bySide(seatedAt(MANCALA_KIND, subject, index));
  const start = frameAt(subject.timeline, index);
  const mover = start.state.turn;

  function summary({ state: position }: MancalaTimeline, value: number): Statement {
    if (error.isOpening) return state.openingStands(outcomeOf(Math.abs(value), !isProvisional));
    const [own, other] = [storeOf(position, mover), storeOf(position, opponentOf(mover))];
    if (isOver(position)) return state.ends({ own, other });
    return state.stands({ ...who[mover], own, other, ...outcomeOf(value, !isProvisional) });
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
        caption: [...stateSowing(frame, who), ...(isLast ? [summary(frame, value)] : [])],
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
