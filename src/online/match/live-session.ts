// Runs a hosted match for one player or spectator, in the browser and the terminal alike.
import { NO_SWAP } from '../../core/pie.js';
import { fail, ok, type Result } from '../../core/result.js';
import { describeRefusal } from '../refusal-text.js';
import * as say from '../../messages/compiled/live.js';
import { MatchSession } from '../../play/match-session.js';
import type { PlayPorts } from '../../play/ports.js';
import type { Match } from '../../play/match.js';
import { seatOf, type Greeting, type MatchView, type OfferKind } from '../protocol.js';
import { HostStore, type HostWriter } from './host-store.js';
import type { Outbox } from './unsent.js';

export class LiveSession<Play extends Match = Match> extends MatchSession<Play> {
  private readonly store: HostStore<Play>;

  /** For a game that has begun. */
  constructor(
    view: MatchView,
    private readonly client: HostWriter,
    ports: Omit<PlayPorts<Play>, 'store'>,
    private readonly outbox: Outbox,
  ) {
    const store = new HostStore<Play>(view, client, outbox);
    super({ ...ports, store });
    this.store = store;
  }

  override get game(): Play {
    return super.game!;
  }

  get view(): MatchView {
    return this.store.view;
  }

  /** Null for a spectator. */
  get seat(): number | null {
    return seatOf(this.view, this.client.identity?.id);
  }

  /** A move that is on the board here has yet to be confirmed. */
  get isUnanswered(): boolean {
    return this.store.unanswered > 0;
  }

  override get canSwap(): boolean {
    const { pie, turn } = this.view;
    return pie === 'open' && turn === this.seat && !this.isUnanswered;
  }

  /** What the other player offers, if anything. */
  get offered(): OfferKind | undefined {
    const { offer } = this.view;
    return offer && this.seat !== null && offer.seat !== this.seat ? offer.kind : undefined;
  }

  /** What this player has offered, if anything. */
  get asked(): OfferKind | undefined {
    const { offer } = this.view;
    return offer?.seat === this.seat ? offer.kind : undefined;
  }

  /** Takes the host's latest view. Clocks, offers and greetings come as a `status`. */
  take(view: MatchView): void {
    this.store.follow(view);
    this.notify('status');
  }

  /** Unlike a move, a swap shows only once the host has taken it. */
  override swap(): Result<unknown> {
    if (!this.canSwap) return NO_SWAP;
    void this.client.act(this.view.id, 'swap', {}).then((answer) => {
      if (!answer.ok && answer.error.code !== 'closed')
        this.outbox.onRefused(describeRefusal(answer.error));
    });
    return ok(null);
  }

  callOff(): Promise<Result<unknown>> {
    return this.client.act(this.view.id, 'abort', {});
  }

  resign(): Promise<Result<unknown>> {
    return this.client.act(this.view.id, 'resign', {});
  }

  offer(kind: OfferKind): Promise<Result<unknown>> {
    return this.client.act(this.view.id, 'offer', { kind, ply: this.game.timeline.moves.length });
  }

  answer(isAccepted: boolean): Promise<Result<unknown>> {
    const kind = this.offered;
    if (!kind) return Promise.resolve(fail('no-offer', say.noOfferToAnswer));
    return this.client.act(this.view.id, isAccepted ? 'accept' : 'decline', { kind });
  }

  async withdraw(): Promise<Result<unknown>> {
    const kind = this.asked;
    if (!kind) return fail('no-offer', say.noOfferToWithdraw);
    return this.client.act(this.view.id, 'decline', { kind });
  }

  greet(say: Greeting): Promise<Result<unknown>> {
    return this.client.act(this.view.id, 'greet', { say });
  }
}
