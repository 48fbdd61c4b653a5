// Runs any game that is played from seats: whose move is awaited, undo, and the ending.
import type { GameKind } from '../core/game-kind.js';
import type { BaseRecord } from '../core/record.js';
import { fail, ok, type Result } from '../core/result.js';
import { advance, undo } from '../core/timeline.js';
import { checkName } from '../scores/name.js';
import { concludeMatch, isMatchInProgress, type Match, type Setup } from './match.js';
import type { PlayPorts } from './ports.js';
import { hasRemoteSeat, type Seat } from './seat.js';
import { Session } from './session.js';

export class MatchSession<R extends BaseRecord, S, M, E> extends Session<Match<R, S, M, E>, E> {
  constructor(
    private readonly kind: GameKind<R, S, M, E>,
    ports: PlayPorts<Match<R, S, M, E>>,
  ) {
    super(ports);
    this.keepRemoteEnding();
  }

  get game(): Match<R, S, M, E> | null {
    return this.current;
  }

  get inProgress(): boolean {
    return this.game !== null && isMatchInProgress(this.game);
  }

  /** Undefined with no game, and after its end. */
  get mover(): Seat | undefined {
    return this.game ? this.moverIn(this.game) : undefined;
  }

  /** True while an engine or a remote player is to move. */
  get isWaiting(): boolean {
    return this.mover !== undefined && this.mover.kind !== 'local';
  }

  get canUndo(): boolean {
    return this.beforeLocalMove() !== null;
  }

  /** Replaces the game. A match is a setup too, so passing it plays it again. */
  start({ origin, seats: given, series }: Setup<R>): Result<unknown> {
    const seats: Seat[] = [];
    for (const seat of given) {
      const name = checkName(seat.name);
      if (!name.ok) return name;
      seats.push({ ...seat, name: name.value });
    }
    const timeline = this.kind.replay(origin);
    if (!timeline.ok) return timeline;
    this.catchUp();
    const game = { id: this.ports.newId(), origin, seats, series, timeline: timeline.value };
    const playedMs = hasRemoteSeat(seats) ? undefined : 0;
    while (!this.commit({ ...game, playedMs, assisted: false }, 'new'));
    return timeline;
  }

  /** Plays for the local seat whose turn it is. A failure changes nothing. */
  move(move: M): Result<unknown> {
    const game = this.awaitingLocalMove();
    return game.ok ? this.play(game.value, move) : game;
  }

  /** Takes back the last local move and its replies: not after the end, nor from a remote player. */
  undo(): boolean {
    this.catchUp();
    const earlier = this.beforeLocalMove();
    if (earlier === null) return false;
    return this.commit({ ...this.timed(earlier), assisted: true }, 'undo') || this.undo();
  }

  protected awaitingLocalMove(): Result<Match<R, S, M, E>> {
    this.catchUp();
    const { game, mover } = this;
    if (game === null) return fail('no-game', 'No game has been started.');
    if (mover === undefined) return fail('game-over', 'The game is over.');
    if (mover.kind === 'local') return ok(game);
    const whose = mover.kind === 'engine' ? 'the computer' : mover.name;
    return fail('not-your-turn', `It is ${whose}’s turn.`);
  }

  protected play(before: Match<R, S, M, E>, move: M): Result<unknown> {
    const timeline = advance(before.timeline, move);
    if (!timeline.ok) return timeline;
    return this.stepTo({ ...before, timeline: timeline.value }, timeline.value.events);
  }

  /** Saves and shows the game that a player's choice leads to. */
  protected stepTo(game: Match<R, S, M, E>, events: readonly E[]): Result<unknown> {
    return this.arrive(this.timed(game), 'move', events)
      ? ok(game.timeline)
      : fail('changed', 'This game has moved on in another window, so that move was not played.');
  }

  /** The game before its last step, of which there is one. */
  protected stepBack(game: Match<R, S, M, E>): Match<R, S, M, E> {
    return { ...game, timeline: undo(game.timeline) };
  }

  /** A remote seat's move is shown as any move is, with its events. */
  protected override follow(before: Match<R, S, M, E> | null): void {
    const { id, timeline } = this.game!;
    const isRemoteMove =
      before?.id === id &&
      this.moverIn(before)?.kind === 'remote' &&
      timeline.moves !== '' &&
      timeline.moves.slice(0, -1) === before.timeline.moves;
    if (isRemoteMove) this.notify('move', timeline.events);
    else super.follow(before);
    this.keepRemoteEnding();
  }

  private moverIn({ seats, timeline, earlyEnd }: Match<R, S, M, E>): Seat | undefined {
    return earlyEnd ? undefined : seats[this.kind.seatToMove(timeline.state) ?? -1];
  }

  private arrive(
    game: Match<R, S, M, E>,
    cause: 'move' | 'status',
    events?: readonly E[],
  ): boolean {
    const ending = this.moverIn(game)
      ? undefined
      : concludeMatch(this.kind, game, this.ports.now());
    return this.commit({ ...game, keptId: ending?.game.id }, cause, events, ending);
  }

  /** No window of this device made a remote player's last move, so none has kept the game. */
  private keepRemoteEnding(): void {
    const { game } = this;
    if (!game || this.mover || game.keptId !== undefined) return;
    if (hasRemoteSeat(game.seats) && game.seats.some(({ kind }) => kind === 'local'))
      this.arrive(game, 'status');
  }

  private beforeLocalMove(): Match<R, S, M, E> | null {
    let { game } = this;
    if (!game || !this.mover || hasRemoteSeat(game.seats)) return null;
    while (game.timeline.moves !== '') {
      game = this.stepBack(game);
      if (this.moverIn(game)?.kind === 'local') return game;
    }
    return null;
  }
}
