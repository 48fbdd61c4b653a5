// What the reviews of all games for two share.
import { isRecordOf } from '../../core/game-kind.js';
import { seatsAt } from '../../core/pie.js';
import { leadingSeat, type TwoPlayerKind } from '../../core/two-player.js';
import * as say from '../../messages/compiled/comments.js';
import { describeEarlyEnd } from '../../play/early-end.js';
import type { Subject } from './judge.js';
import { stating, type Said } from './statement.js';

const state = stating(say);

/** A heading: how a game ended, or how far an unfinished one got. */
export function describeResult(
  kind: TwoPlayerKind,
  { timeline, players, earlyEnd }: Subject,
): Said {
  const names = players.map(({ name }) => name);
  if (earlyEnd) return describeEarlyEnd(earlyEnd, names);
  const moves = timeline.moves.length;
  if (kind.seatToMove(timeline.state) !== null) return [state.unfinished({ moves })];
  const scores = kind.scores(timeline.state);
  const winner = leadingSeat(scores);
  if (winner === null) return [state.draw({ each: scores[0]!, moves })];
  const [own, other] = [scores[winner]!, scores[1 - winner]!];
  return [state.wins({ name: names[winner]!, own, other, moves })];
}

/** By seat, the names of those who sat there after `at` moves. */
export function namesAt(kind: TwoPlayerKind, { record, players }: Subject, at: number): string[] {
  const seated = isRecordOf(kind, record) ? seatsAt(kind, record, players, at) : players;
  return seated.map(({ name }) => name);
}
