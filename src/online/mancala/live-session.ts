// Runs a hosted game of Mancala for one player or spectator, in the browser and the terminal alike.
import { NO_SWAP } from '../../core/pie.js';
import { fail, type Result } from '../../core/result.js';
import { MatchSession } from '../../session/match-session.js';
import type { PlayPorts } from '../../session/ports.js';
import type { MancalaMatch } from '../../session/mancala-save.js';
import type { Greeting, MancalaView, OfferKind } from '../protocol.js';
import { seatOf } from '../reading.js';
import { HostStore, type HostWriter } from './host-store.js';
import type { Outbox } from './unsent.js';

export class LiveSession extends MatchSession<MancalaMatch> {
  private readonly store: HostStore;

  /** For a game that has begun. */
  constructor(
    view: MancalaView,
    private readonly client: HostWriter,
    ports: Omit<PlayPorts<MancalaMatch>, 'store'>,
    outbox: Outbox,
  ) {
    const store = new HostStore(view, client, outbox);
    super({ ...ports, store });
    this.store = store;
  }

  override get game(): MancalaMatch {
    return super.game!;
  }

  get view(): MancalaView {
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
  take(view: MancalaView): void {
    this.store.follow(view);
    this.notify('status');
  }

  requestSwap(): Promise<Result<unknown>> {
    return this.canSwap ? this.client.act(this.view.id, 'swap', {}) : Promise.resolve(NO_SWAP);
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
    if (!kind) return Promise.resolve(fail('no-offer', 'No offer is waiting for your answer.'));
    return this.client.act(this.view.id, isAccepted ? 'accept' : 'decline', { kind });
  }

  async withdraw(): Promise<Result<unknown>> {
    const kind = this.asked;
    if (!kind) return fail('no-offer', 'You have no offer to withdraw.');
    return this.client.act(this.view.id, 'decline', { kind });
  }

  greet(say: Greeting): Promise<Result<unknown>> {
    return this.client.act(this.view.id, 'greet', { say });
  }
}
