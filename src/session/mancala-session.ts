// Runs a game of Mancala: what the pie rule, a series and the engine add to a match.
import { fail, messageOf, ok, type Result } from '../core/result.js';
import type { Analysis, ChosenMove, MancalaEngine } from '../engines/mancala/service.js';
import { NO_SWAP } from '../games/mancala/pie.js';
import { isOver, legalPits } from '../games/mancala/position.js';
import { withBoardDrawn } from '../games/mancala/random-start.js';
import { rulesOf, type MancalaMatch, type MancalaSetup } from './mancala-save.js';
import { isJustSwapped, nextGame, pieOf, withoutSwap, withSwap } from './mancala-sides.js';
import { MancalaTableSession } from './mancala-table-session.js';
import type { PlayPorts } from './ports.js';
import { hasRemoteSeat } from './seat.js';

const HINT_TIME_MS = 2000;

export interface MancalaPorts extends PlayPorts<MancalaMatch> {
  /** Called only when the computer plays or a hint is asked for. */
  engine(): Promise<Pick<MancalaEngine, 'move' | 'analyse'>>;
  /** Resolves when the view has shown the last move, so that the computer's can follow. */
  pause(): Promise<void>;
}

/** The computer plays between `open` and `close`. */
export class MancalaSession extends MancalaTableSession {
  /** The engine's view of the position as it stands, after `askHint`. */
  hint: Analysis | null = null;
  /** What the engine is working on. */
  thinking: 'move' | 'hint' | null = null;
  /** The latest move, if the computer made it. */
  computerMove: ChosenMove | null = null;
  /** Why the engine gave no answer. `open` tries again. */
  engineFailure: string | null = null;
  private isOpen = false;
  private thought = new AbortController();

  constructor(protected override readonly ports: MancalaPorts) {
    super(ports);
  }

  /** There are no hints against a remote player. */
  get canHint(): boolean {
    return this.mover?.kind === 'local' && !hasRemoteSeat(this.game!.seats);
  }

  /** The person to move may take the other side. */
  get canSwap(): boolean {
    return this.canHint && pieOf(this.game!) === 'open';
  }

  /** There is a hint, and no swap to come, which a reason would not allow for. */
  get canExplainHint(): boolean {
    return this.hint !== null && pieOf(this.game!) !== 'ahead' && !this.canSwap;
  }

  /** A match begins again as it first did, before any swap. */
  override start(given: MancalaSetup): Result<unknown> {
    const setup = withoutSwap(given);
    const origin = withBoardDrawn(setup.origin, () => this.ports.newId());
    return super.start({ ...setup, origin });
  }

  /** Starts an unfinished game over, or after its end, the next of the series. */
  restart(): Result<unknown> {
    this.catchUp();
    const { game } = this;
    if (game === null) return fail('no-game', 'No game has been started.');
    return this.start(isOver(game.timeline.state) ? nextGame(game) : game);
  }

  /** Takes the other side by the pie rule. Views hear of a `move` without events. */
  swap(): Result<unknown> {
    const game = this.awaitingLocalMove();
    if (!game.ok) return game;
    return this.canSwap ? this.stepTo(withSwap(game.value), []) : NO_SWAP;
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
    const request = {
      position: game.value.timeline.state,
      rules: rulesOf(game.value),
      timeMs: HINT_TIME_MS,
      bestOnly: true,
      isOpening: pieOf(game.value) === 'ahead',
    };
    await this.think(
      'hint',
      async (signal) => (await this.ports.engine()).analyse(request, signal),
      (analysis) => {
        this.hint = analysis;
        this.markAssisted();
      },
    );
  }

  protected override play(game: MancalaMatch, pit: number, chosen?: ChosenMove): Result<unknown> {
    if (legalPits(game.timeline.state).includes(pit)) this.computerMove = chosen ?? null;
    return super.play(game, pit);
  }

  protected override stepBack(game: MancalaMatch): MancalaMatch {
    return isJustSwapped(game) ? withoutSwap(game) : super.stepBack(game);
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
    const { timeline, id } = game;
    const request = {
      position: timeline.state,
      rules: rulesOf(game),
      level: mover.level,
      seed: `${id} ${timeline.moves}`,
      pie: pieOf(game),
    };
    void this.think(
      'move',
      async (signal) => {
        const thought = this.ports.engine().then((engine) => engine.move(request, signal));
        const [move] = await Promise.all([thought, this.ports.pause()]);
        return move;
      },
      (move) => (move.swaps ? this.stepTo(withSwap(game), []) : this.play(game, move.pit, move)),
    );
  }

  /** Runs one engine request, and drops its answer if the game has changed meanwhile. */
  private async think<Answer>(
    about: 'move' | 'hint',
    ask: (signal: AbortSignal) => Promise<Answer>,
    use: (answer: Answer) => void,
  ): Promise<void> {
    const { signal } = (this.thought = new AbortController());
    this.thinking = about;
    this.engineFailure = null;
    this.notify('status');
    const answer = await ask(signal).then(ok, (error: unknown) => fail('engine', messageOf(error)));
    if (!signal.aborted) this.catchUp();
    if (signal.aborted) return;
    this.thinking = null;
    if (answer.ok) return use(answer.value);
    this.engineFailure = `The computer could not answer. ${answer.error.message}`;
    this.notify('status');
  }
}
