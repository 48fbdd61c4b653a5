// An Oware error played out: the engine's line after it, and after the better pit.
import type { Demonstration, ShownMove } from '../../../coach/review/judge.js';
import { stating, type Statement } from '../../../coach/review/statement.js';
import { seatedAt, type Who } from '../../../coach/review/two-player.js';
import { unwrap } from '../../../core/result.js';
import { advance, frameAt } from '../../../core/timeline.js';
import * as say from '../../../messages/compiled/comments-oware.js';
import { bySide, opponentOf, pitNumber, storeOf, type Side } from '../../sowing/board.js';
import { OWARE_KIND } from '../kind.js';
import { isOver } from '../rules/position.js';
import type { OwareTimeline } from '../rules/record.js';
import type { OwareEvent } from '../rules/sow.js';
import { chainOf } from './lines.js';
import type { OwareSubject, OwareVerdict } from './verdict.js';

const state = stating(say);

function stateEvent(event: OwareEvent, who: Record<Side, Who>): Statement | [] {
  if (event.type === 'grand-slam') return state.grandSlam();
  if (event.type === 'over') return event.reason === 'repetition' ? state.repeated() : [];
  if (!('count' in event)) return [];
  const facts = { ...who[event.side], seeds: event.count };
  if (event.type === 'lifted') return state.sows({ ...facts, pit: pitNumber(event.hole) });
  return event.type === 'captured' ? state.captures(facts) : state.keeps(facts);
}

export function demonstrateOware(
  subject: OwareSubject,
  { index, reason, chances, line, bestLine }: OwareVerdict,
): Demonstration<OwareTimeline> {
  const who = bySide(seatedAt(OWARE_KIND, subject, index));
  const start = frameAt(subject.timeline, index);
  const mover = start.state.turn;

  function summary({ state: position }: OwareTimeline, pit: number): Statement {
    const [own, other] = [storeOf(position, mover), storeOf(position, opponentOf(mover))];
    return isOver(position)
      ? state.ends({ own, other })
      : state.stands({ ...who[mover], own, other, pit, chance: chances[pit]! / 100 });
  }

  function stepsOf(pits: readonly number[], key: number): ShownMove<OwareTimeline>[] {
    let frame = start;
    return pits.map((pit, at) => {
      frame = unwrap(advance(frame, pit));
      const told = frame.events.flatMap((event) => stateEvent(event, who));
      const caption = at === pits.length - 1 ? [...told, summary(frame, pits[0]!)] : told;
      return { frame, caption, isKey: at === key, places: chainOf(frame) };
    });
  }

  return {
    played: stepsOf(line, line.length - 1),
    better: stepsOf(
      bestLine,
      reason?.kind === 'missedCapture' ? 2 * reason.later : bestLine.length - 1,
    ),
  };
}
