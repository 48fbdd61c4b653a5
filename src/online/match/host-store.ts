// A hosted match as a session's store. A move shows at once, and is undone if the host refuses it.
import * as v from 'valibot';
import { ok, unwrap, type Result } from '../../core/result.js';
import type { Found } from '../../core/stored-document.js';
import { advance, advanceAll } from '../../core/timeline.js';
import type { TwoPlayerRecord } from '../../core/two-player.js';
import { EARLY_END_SCHEMA } from '../../play/early-end.js';
import type { Match } from '../../play/match.js';
import type { Save } from '../../play/save.js';
import type { Store } from '../../play/store.js';
import type { HostClient } from '../client/client.js';
import { newKey } from '../client/transport.js';
import { matchKindOf, seatOf, type GameView, type MatchView } from '../protocol.js';
import { sendMove, type Outbox, type UnsentMove } from './unsent.js';

export type HostWriter = Pick<HostClient, 'act' | 'identity'>;

/** Extends the timeline on show where it can, so that the board animates the new moves. */
function timelineOf(
  record: TwoPlayerRecord,
  shown: Match['timeline'] | undefined,
): Match['timeline'] {
  return unwrap(
    shown && record.moves.startsWith(shown.moves)
      ? advanceAll(shown, record.moves.slice(shown.moves.length))
      : matchKindOf(record).replay(record),
  );
}

function fingerprint({ seats, timeline, earlyEnd }: Match): string {
  return JSON.stringify([seats, timeline.moves, earlyEnd]);
}

export class HostStore<Play extends Match> implements Store<Save<Play>> {
  /** How many moves are on their way to the host. */
  unanswered = 0;
  private shown: Match | undefined;
  private lastAnswer = Promise.resolve(true);
  private lastSent: Promise<Result<GameView>> | undefined;
  /** The moves that an earlier run left unsent. The first `pull` puts them on the board. */
  private restored: readonly UnsentMove[];
  private onChange = (): void => {};

  /** For a game that has begun. */
  constructor(
    public view: MatchView,
    private readonly client: HostWriter,
    private readonly outbox: Outbox,
  ) {
    this.restored = outbox.read().filter(({ game }) => game === view.id);
    for (const unsent of this.restored) this.lastAnswer = this.send(unsent);
  }

  /** Takes the host's view, unless a newer one came first. */
  follow(view: MatchView): void {
    if (view.version < this.view.version) return;
    this.view = view;
    this.onChange();
  }

  pull(): Found<Save<Play>> {
    const { shown, view } = this;
    const isAhead = this.unanswered > 0 && shown?.timeline.moves.startsWith(view.record.moves);
    if (isAhead && view.status === 'playing') return { kind: 'nothing-new' };
    const game = this.withRestored(this.matchInView());
    if (shown && fingerprint(shown) === fingerprint(game)) return { kind: 'nothing-new' };
    this.shown = game;
    return { kind: 'value', value: { game: game as Play, undelivered: [] } };
  }

  push({ game }: Save<Play>): Result<unknown> {
    const ply = this.shown!.timeline.moves.length;
    this.shown = game;
    const letter = game.timeline.moves[ply];
    if (letter !== undefined) {
      const move = game.timeline.game.moveOf(letter)!;
      const unsent = { game: this.view.id, ply, move, key: newKey() };
      this.outbox.update((moves) => [...moves, unsent]);
      this.lastAnswer = this.send(unsent);
    } else if (ply <= this.view.record.moves.length) this.lastAnswer = Promise.resolve(true);
    return ok(null);
  }

  watch(onChange: () => void): void {
    this.onChange = onChange;
  }

  accepted(): Promise<boolean> {
    return this.lastAnswer;
  }

  private async send(unsent: UnsentMove): Promise<boolean> {
    const after = this.unanswered++ > 0 ? this.lastSent : undefined;
    const answer = await (this.lastSent = sendMove(this.client, this.outbox, unsent, after));
    this.unanswered--;
    if (answer.ok && answer.value.version > this.view.version)
      this.view = answer.value as MatchView;
    this.onChange();
    return answer.ok;
  }

  private withRestored(game: Match): Match {
    let { timeline } = game;
    for (const { ply, move } of this.view.status === 'playing' ? this.restored : []) {
      const moved = ply === timeline.moves.length && advance(timeline, move);
      if (moved && moved.ok) timeline = moved.value;
    }
    this.restored = [];
    return { ...game, timeline };
  }

  private matchInView(): Match {
    const { id, record, seats, result } = this.view;
    const own = seatOf(this.view, this.client.identity?.id);
    return {
      id: `hosted-${id}`,
      kind: matchKindOf(record),
      origin: { ...record, moves: '' },
      seats: seats.map((name, seat) => ({ name: name!, kind: seat === own ? 'local' : 'remote' })),
      timeline: timelineOf(record, this.shown?.timeline),
      assisted: false,
      earlyEnd: v.is(EARLY_END_SCHEMA, result) ? result : undefined,
    };
  }
}
