// What the reviews of all games for two share.
import { isRecordOf } from '../../core/game-kind.js';
import { seatsAt } from '../../core/pie.js';
import { counted } from '../../core/text.js';
import type { TwoPlayerKind } from '../../core/two-player.js';
import { describeEarlyEnd } from '../../play/early-end.js';
import { describeStanding } from '../../play/match-narration.js';
import type { Subject } from './judge.js';

/** How a game ended, or how far an unfinished one got. */
export function describeResult(
  kind: TwoPlayerKind,
  { timeline, players, earlyEnd }: Subject,
): string {
  const names = players.map(({ name }) => name);
  if (earlyEnd) return `${describeEarlyEnd(earlyEnd, names)}.`;
  const length = counted(timeline.moves.length, 'move');
  return kind.seatToMove(timeline.state) === null
    ? `${describeStanding(kind, timeline.state, names)}, in ${length}.`
    : `Unfinished after ${length}.`;
}

/** By seat, the names of those who sat there after `at` moves. */
export function namesAt(kind: TwoPlayerKind, { record, players }: Subject, at: number): string[] {
  const seated = isRecordOf(kind, record) ? seatsAt(kind, record, players, at) : players;
  return seated.map(({ name }) => name);
}
