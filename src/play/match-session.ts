// Runs any game between two players: moves, the pie rule, undo, the computer, hints and the ending.
import { advisesSwap, NO_SWAP } from '../core/pie.js';
import { fail, messageOf, ok, type Result } from '../core/result.js';
import { advance, undo } from '../core/timeline.js';
import {
  withStartDrawn,
  type ComputerMove,
  type Computer,
  type Hint,
  type Question,
  type TwoPlayerRecord,
} from '../core/two-player.js';
import * as say from '../messages/compiled/match.js';
import * as refusals from '../messages/compiled/refusals.js';
import { checkName } from '../scores/name.js';
import {
  concludeMatch,
  isJustSwapped,
  isMatchInProgress,
  moverIn,
  nextGame,
  pieOf,
  type Match,
  type Setup,
} from './match.js';
import { shownName } from './player-name.js';
import type { PlayPorts } from './ports.js';
import { hasRemoteSeat, type Seat } from './seat.js';
import { withoutSwap, withSwap } from './series.js';
import { Session } from './session.js';

export interface MatchPorts<Play extends Match> extends PlayPorts<Play> {
  /** Called only when the computer plays or a hint is asked for. Games with a friend have none. */
  computer?(): Promise<Computer<Play['origin'], Play['timeline']['state']>>;
  /** Resolves when the view has shown the last move, so that the computer's can follow. */
  pause?(): Promise<void>;
}

type EventOf<Play extends Match> = Play['timeline']['events'][number];

/** The computer plays between `open` and `close`. A remote player's moves come from the store. */
export class MatchSession<Play extends Match = Match> extends Session<Play, EventOf<Play>> {
  /** The engine's view of the position as it stands, after `askHint`. */
  hint: Hint | null = null;
  /** What the engine is working on. */
  thinking: 'move' | 'hint' | null = null;
  /** The latest move, if the computer made it. */
  computerMove: ComputerMove | null = null;
  /** Why the engine gave no answer. `open` tries again. */
  engineFailure: string | null = null;
  private isOpen = false;
  private thought = new AbortController();

  constructor(protected override readonly ports: MatchPorts<Play>) {
    super(ports);
    this.keepRemoteEnding();
  }

  get game(): Play | null {
    return this.current;
  }

  get inProgress(): boolean {
    return this.game !== null && isMatchInProgress(this.game);
  }

  /** Undefined with no game, and after its end. */
  get mover(): Seat | undefined {
    return this.game ? moverIn(this.game) : undefined;
  }

  /** True while an engine or a remote player is to move. */
  get isWaiting(): boolean {
    return this.mover !== undefined && this.mover.kind !== 'local';
  }

  get canUndo(): boolean {
    return this.beforeLocalMove() !== null;
  }

  /** There are no hints against a remote player. */
  get canHint(): boolean {
    return this.mover?.kind === 'local' && !hasRemoteSeat(this.game!.seats);
  }

  /** The person to move may take the other side. */
  get canSwap(): boolean {
    return this.mover?.kind === 'local' && pieOf(this.game!) === 'open';
  }

  /** True if there is a hint and no swap is still possible, since an explanation would ignore the swap. */
  get canExplainHint(): boolean {
    return this.hint !== null && pieOf(this.game!) !== 'ahead' && !this.canSwap;
  }

  /** The hinted move, unless the hint is to swap. */
  get hintedMove(): number | undefined {
    return this.hint && !advisesSwap(this.hint, pieOf(this.game!)) ? this.hint.best : undefined;
  }

  /** Replaces the game. A match is a setup too, and begins again as it first did, before any swap. */
  start<R extends TwoPlayerRecord, S, E>(
    this: MatchSession<Match<R, S, E>>,
    setup: Setup<R, S, E>,
  ): Result<unknown> {
    const { kind, series, ...given } = withoutSwap(setup);
    const seats: Seat[] = [];
    for (const seat of given.seats) {
      const name = checkName(seat.name);
      if (!name.ok) return name;
      seats.push({ ...seat, name: name.value });
    }
    const origin = withStartDrawn(kind, given.origin, () => this.ports.newId());
    const timeline = kind.replay(origin);
    if (!timeline.ok) return timeline;
    this.catchUp();
    const game = { id: this.ports.newId(), kind, origin, seats, series, timeline: timeline.value };
    const playedMs = hasRemoteSeat(seats) ? undefined : 0;
    while (!this.commit({ ...game, playedMs, assisted: false }, 'new'));
    return timeline;
  }

  /** Starts an unfinished game over, or after its end, the next of the series. */
  restart(this: MatchSession): Result<unknown> {
    this.catchUp();
    const { game } = this;
    return game ? this.start(this.mover ? game : nextGame(game)) : NO_GAME;
  }

  /** Stores a game whose moves were made elsewhere. An ending reaches the scores and the history. */
  adopt(game: Play): void {
    this.catchUp();
    const before = this.game;
    if (this.commit(game, 'status')) this.follow(before);
  }

  /** The game, or why nobody here may move in it. */
  awaitingLocalMove(): Result<Play> {
    this.catchUp();
    const { game, mover } = this;
    if (game === null) return NO_GAME;
    if (mover === undefined) return fail('game-over', refusals.gameOver);
    if (mover.kind === 'local') return ok(game);
    return fail('not-your-turn', say.notYourTurn({ name: shownName(game.kind, mover) }));
  }

  /** Plays for the local seat whose turn it is. A failure changes nothing. */
  move(move: number): Result<unknown> {
    const game = this.awaitingLocalMove();
    return game.ok ? this.play(game.value, move) : game;
  }

  /** Takes the other side by the pie rule. Views hear of a `move` without events. */
  swap(): Result<unknown> {
    const game = this.awaitingLocalMove();
    if (!game.ok) return game;
    return this.canSwap ? this.stepTo(withSwap(game.value), []) : NO_SWAP;
  }

  /** Takes back the last local move and its replies: not after the end, nor from a remote player. */
  undo(): boolean {
    this.catchUp();
    const earlier = this.beforeLocalMove();
    if (earlier === null) return false;
    return this.commit({ ...this.timed(earlier), assisted: true }, 'undo') || this.undo();
  }

  /** Lets the computer take its turns. */
  open(): void {
    this.isOpen = true;
    this.catchUp();
    if (this.thinking === null) this.carryOn();
  }

  /** Stops the computer, which goes on from the same place after `open`. */
  close(): void {
    this.isOpen = false;
    this.interrupt();
  }

  /** Sets `hint`, and marks the game as assisted. */
  async askHint(): Promise<void> {
    const game = this.awaitingLocalMove();
    if (!game.ok || this.thinking !== null || !this.canHint) return;
    await this.think(
      'hint',
      (computer, signal) => computer.hint(questionOf(game.value), signal),
      (hint) => {
        this.hint = hint;
        this.markAssisted();
      },
    );
  }

  protected override interrupt(): void {
    this.thought.abort();
    this.thinking = null;
    this.hint = null;
    this.engineFailure = null;
  }

  protected override carryOn(): void {
    const { game, mover } = this;
    if (!this.isOpen || !game || mover?.kind !== 'engine') return;
    const seed = `${game.id} ${game.timeline.moves}`;
    const question = { ...questionOf(game), level: mover.level, seed };
    void this.think(
      'move',
      (computer, signal) => computer.move(question, signal),
      (choice) =>
        choice.swaps ? this.stepTo(withSwap(game), []) : this.play(game, choice.move, choice),
    );
  }

  /** A remote seat's move is shown as any move is, with its events. */
  protected override follow(before: Play | null): void {
    const { id, timeline } = this.game!;
    const isRemoteMove =
      before?.id === id &&
      moverIn(before)?.kind === 'remote' &&
      timeline.moves !== '' &&
      timeline.moves.slice(0, -1) === before.timeline.moves;
    if (isRemoteMove) this.notify('move', timeline.events);
    else super.follow(before);
    this.keepRemoteEnding();
  }

  private play(before: Play, move: number, choice: ComputerMove | null = null): Result<unknown> {
    const timeline = advance(before.timeline, move);
    if (!timeline.ok) return timeline;
    this.computerMove = choice;
    return this.stepTo({ ...before, timeline: timeline.value }, timeline.value.events);
  }

  /** Saves and shows the game that a player's move or swap leads to. */
  private stepTo(game: Play, events: readonly EventOf<Play>[]): Result<unknown> {
    return this.arrive(this.timed(game), 'move', events)
      ? ok(game.timeline)
      : fail('changed', say.movedOn);
  }

  private arrive(game: Play, cause: 'move' | 'status', events?: readonly EventOf<Play>[]): boolean {
    const ending = moverIn(game) ? undefined : concludeMatch(game, this.ports.now());
    return this.commit({ ...game, keptId: ending?.game.id }, cause, events, ending);
  }

  /**
   * A remote player made the last move, so no window on this device has put the game in the history
   * yet.
   */
  private keepRemoteEnding(): void {
    const { game } = this;
    if (!game || this.mover || game.keptId !== undefined) return;
    if (hasRemoteSeat(game.seats) && game.seats.some(({ kind }) => kind === 'local'))
      this.arrive(game, 'status');
  }

  private beforeLocalMove(): Play | null {
    let game: Play | null = this.game;
    if (!game || !this.mover || hasRemoteSeat(game.seats)) return null;
    while (game.timeline.moves !== '') {
      game = stepBack(game);
      if (moverIn(game)?.kind === 'local') return game;
    }
    return null;
  }

  /** Runs one engine request, and drops its answer if the game has changed meanwhile. */
  private async think<Answer>(
    about: 'move' | 'hint',
    ask: (computer: Computer, signal: AbortSignal) => Promise<Answer>,
    use: (answer: Answer) => void,
  ): Promise<void> {
    const { ports } = this;
    if (!ports.computer) return;
    const { signal } = (this.thought = new AbortController());
    this.thinking = about;
    this.engineFailure = null;
    this.notify('status');
    const answer = await Promise.all([
      ports.computer().then((computer) => ask(computer, signal)),
      about === 'move' ? ports.pause?.() : undefined,
    ]).then(
      ([value]) => ok(value),
      (error: unknown) => fail('engine', messageOf(error)),
    );
    if (!signal.aborted) this.catchUp();
    if (signal.aborted) return;
    this.thinking = null;
    if (answer.ok) return use(answer.value);
    this.engineFailure = say.engineFailed({ cause: answer.error.message });
    this.notify('status');
  }
}

const NO_GAME = fail('no-game', say.noGame);

function questionOf(game: Match): Question {
  return { origin: game.origin, state: game.timeline.state, pie: pieOf(game) };
}

/** The game before its last move or swap. */
function stepBack<Play extends Match>(game: Play): Play {
  return isJustSwapped(game) ? withoutSwap(game) : { ...game, timeline: undo(game.timeline) };
}
