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
  { timeline, players, earlyEnd, you }: Subject,
): Said {
  const names = players.map(({ name }) => name);
  if (earlyEnd) return describeEarlyEnd(earlyEnd, names, you);
  const moves = timeline.moves.length;
  if (kind.seatToMove(timeline.state) !== null) return [state.unfinished({ moves })];
  const scores = kind.scores(timeline.state);
  const winner = leadingSeat(scores);
  if (winner === null) return [state.draw({ each: scores[0]!, moves })];
  const [own, other] = [scores[winner]!, scores[1 - winner]!];
  return [state.wins({ name: names[winner]!, isYou: winner === you, own, other, moves })];
}

/** A player, as the messages that speak of one take them. */
export type Who = { readonly name: string; readonly isYou: boolean };

/** By seat, those who sat there after `at` moves. */
export function seatedAt(
  kind: TwoPlayerKind,
  { record, players, you }: Subject,
  at: number,
): readonly Who[] {
  const all = players.map(({ name }, seat) => ({ name, isYou: seat === you }));
  return isRecordOf(kind, record) ? seatsAt(kind, record, all, at) : all;
}

export function namesAt(kind: TwoPlayerKind, subject: Subject, at: number): string[] {
  return seatedAt(kind, subject, at).map(({ name }) => name);
}
