// A hosted game as a session's store: a move counts here at once, and the host has the last word.
import * as v from 'valibot';
import { ok, unwrap, type Result } from '../../core/result.js';
import type { Found } from '../../core/stored-document.js';
import { advance, advanceAll } from '../../core/timeline.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { replayMancala, type MancalaRecord } from '../../games/mancala/record.js';
import { EARLY_END_SCHEMA } from '../../session/early-end.js';
import type { MancalaMatch } from '../../session/mancala-save.js';
import type { Save } from '../../session/save.js';
import type { Store } from '../../session/store.js';
import type { HostClient } from '../client/client.js';
import { newKey } from '../client/transport.js';
import type { GameView, MancalaView } from '../protocol.js';
import { seatOf } from '../reading.js';
import { sendMove, type Outbox, type UnsentMove } from './unsent.js';

export type HostWriter = Pick<HostClient, 'act' | 'identity'>;

/** A timeline that goes on from the one on show keeps its start, so that the board can animate. */
function timelineOf(record: MancalaRecord, shown: MancalaTimeline | undefined): MancalaTimeline {
  return unwrap(
    shown && record.moves.startsWith(shown.moves)
      ? advanceAll(shown, record.moves.slice(shown.moves.length))
      : replayMancala(record),
  );
}

function fingerprint({ seats, timeline, earlyEnd }: MancalaMatch): string {
  return JSON.stringify([seats, timeline.moves, earlyEnd]);
}

export class HostStore implements Store<Save<MancalaMatch>> {
  /** How many moves are on their way to the host. */
  unanswered = 0;
  private shown: MancalaMatch | undefined;
  private lastAnswer = Promise.resolve(true);
  private lastSent: Promise<Result<GameView>> | undefined;
  /** Those that an earlier run left unsent, until the first `pull` shows them. */
  private restored: readonly UnsentMove[];
  private onChange = (): void => {};

  /** For a game that has begun. */
  constructor(
    public view: MancalaView,
    private readonly client: HostWriter,
    private readonly outbox: Outbox,
  ) {
    this.restored = outbox.read().filter(({ game }) => game === view.id);
    for (const unsent of this.restored) this.lastAnswer = this.send(unsent);
  }

  /** Takes the host's view, unless a newer one came first. */
  follow(view: MancalaView): void {
    if (view.version < this.view.version) return;
    this.view = view;
    this.onChange();
  }

  pull(): Found<Save<MancalaMatch>> {
    const { shown, view } = this;
    const isAhead = this.unanswered > 0 && shown?.timeline.moves.startsWith(view.record.moves);
    if (isAhead && view.status === 'playing') return { kind: 'nothing-new' };
    const game = this.withRestored(this.hostsMatch());
    if (shown && fingerprint(shown) === fingerprint(game)) return { kind: 'nothing-new' };
    this.shown = game;
    return { kind: 'value', value: { game, undelivered: [] } };
  }

  push({ game }: Save<MancalaMatch>): Result<unknown> {
    const ply = this.shown!.timeline.moves.length;
    this.shown = game;
    const pit = game.timeline.moves[ply];
    if (pit !== undefined) {
      const unsent = { game: this.view.id, ply, move: Number(pit), key: newKey() };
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
      this.view = answer.value as MancalaView;
    this.onChange();
    return answer.ok;
  }

  private withRestored(game: MancalaMatch): MancalaMatch {
    let { timeline } = game;
    for (const { ply, move } of this.view.status === 'playing' ? this.restored : []) {
      const moved = ply === timeline.moves.length && advance(timeline, move);
      if (moved && moved.ok) timeline = moved.value;
    }
    this.restored = [];
    return { ...game, timeline };
  }

  private hostsMatch(): MancalaMatch {
    const { id, record, seats, result } = this.view;
    const own = seatOf(this.view, this.client.identity?.id);
    return {
      id: `hosted-${id}`,
      kind: MANCALA_KIND,
      origin: { ...record, moves: '' },
      seats: seats.map((name, seat) => ({ name: name!, kind: seat === own ? 'local' : 'remote' })),
      timeline: timelineOf(record, this.shown?.timeline),
      assisted: false,
      earlyEnd: v.is(EARLY_END_SCHEMA, result) ? result : undefined,
    };
  }
}
