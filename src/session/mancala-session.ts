// Runs a game of Mancala: the players' moves, the computer's turns, undo, hints and the result.
import { fail, messageOf, ok, type Result } from '../core/result.js';
import { advance, undo } from '../core/timeline.js';
import type { Analysis, ChosenMove, MancalaEngine } from '../engines/mancala/service.js';
import type { MancalaTimeline } from '../games/mancala/game.js';
import { isOver, SIDES, storeOf } from '../games/mancala/position.js';
import { mancalaRecord, replayMancala } from '../games/mancala/record.js';
import { pitAt, type MancalaEvent } from '../games/mancala/sow.js';
import { endingId, entryId, type ScoreEntry } from '../scores/entry.js';
import { checkName } from '../scores/name.js';
import { mancalaVariant } from '../games/mancala/kind.js';
import {
  MANCALA_CODEC,
  recordOfMancala,
  type MancalaPlay,
  type MancalaSetup,
} from './mancala-save.js';
import type { PlayPorts } from './ports.js';
import { Session, type Outcome } from './session.js';

const HINT_TIME_MS = 2000;

/** What a Mancala session needs besides storage. */
export interface MancalaPorts extends PlayPorts {
  /** Called only when the computer plays or a hint is asked for. */
  engine(): Promise<Pick<MancalaEngine, 'move' | 'analyse'>>;
  /** Resolves when the view has shown the last move, so that the computer's can follow. */
  pause(): Promise<void>;
}

/** True for a game that has moves and is not finished. */
export function isMancalaInProgress({ timeline }: MancalaPlay): boolean {
  return timeline.moves !== '' && !isOver(timeline.state);
}

/** The id under which the history keeps this finished game. Two windows that end it agree on it. */
export function keptIdOfMancala({ id, keptId }: MancalaPlay): string {
  return keptId ?? id;
}

/** The Mancala game in a save slot, if there is one. The computer plays between `open` and `close`. */
export class MancalaSession extends Session<MancalaPlay, MancalaEvent> {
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
    super(ports, MANCALA_CODEC);
  }

  get game(): MancalaPlay | null {
    return this.current;
  }

  /** True when starting again would discard moves. */
  get inProgress(): boolean {
    return this.game !== null && isMancalaInProgress(this.game);
  }

  get isComputersTurn(): boolean {
    const { game } = this;
    return (
      game !== null &&
      !isOver(game.timeline.state) &&
      game.timeline.state.turn === game.setup.computer?.side
    );
  }

  get canUndo(): boolean {
    return this.beforeOwnMove() !== null;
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

  /** Replaces the game. Reset and Play again pass the same setup. */
  start(setup: MancalaSetup): Result<unknown> {
    const south = checkName(setup.names.south);
    if (!south.ok) return south;
    const north = checkName(setup.names.north);
    if (!north.ok) return north;
    const timeline = replayMancala(mancalaRecord(setup.rules, '', setup.start));
    if (!timeline.ok) return timeline;
    this.catchUp();
    const names = { south: south.value, north: north.value };
    const game = {
      id: this.ports.newId(),
      setup: { ...setup, names },
      timeline: timeline.value,
      assisted: false,
    };
    while (!this.commit(game, 'new'));
    return timeline;
  }

  /** Plays a pit, 1 to 6, for the person whose turn it is. A failure changes nothing. */
  playPit(pit: number): Result<unknown> {
    const game = this.awaitingPerson();
    return game.ok ? this.play(game.value, pit) : game;
  }

  /** As `playPit`, for any of the fourteen holes. */
  playHole(hole: number): Result<unknown> {
    const game = this.awaitingPerson();
    if (!game.ok) return game;
    const pit = pitAt(game.value.timeline.state, hole);
    return pit.ok ? this.play(game.value, pit.value) : pit;
  }

  /** Takes back a person's last move and the computer's replies. A finished game stays finished. */
  undo(): boolean {
    this.catchUp();
    const timeline = this.beforeOwnMove();
    if (timeline === null) return false;
    return this.commit({ ...this.game!, timeline, assisted: true }, 'undo') || this.undo();
  }

  /** Sets `hint`, and marks the game as assisted. */
  async askHint(): Promise<void> {
    const game = this.awaitingPerson();
    if (!game.ok || this.thinking !== null) return;
    const { timeline, setup } = game.value;
    const request = {
      position: timeline.state,
      rules: setup.rules,
      timeMs: HINT_TIME_MS,
      bestOnly: true,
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

  protected interrupt(): void {
    this.thought.abort();
    this.thinking = null;
    this.hint = null;
    this.engineFailure = null;
  }

  protected override carryOn(): void {
    const { game } = this;
    if (!this.isOpen || !this.isComputersTurn || !game?.setup.computer) return;
    const { setup, timeline, id } = game;
    const request = {
      position: timeline.state,
      rules: setup.rules,
      level: game.setup.computer.level,
      seed: `${id} ${timeline.moves}`,
    };
    void this.think(
      'move',
      async (signal) => {
        const thought = this.ports.engine().then((engine) => engine.move(request, signal));
        const [move] = await Promise.all([thought, this.ports.pause()]);
        return move;
      },
      (move) => this.play(game, move.pit, move),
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

  private awaitingPerson(): Result<MancalaPlay> {
    this.catchUp();
    if (this.game === null) return fail('no-game', 'No game has been started.');
    if (isOver(this.game.timeline.state)) return fail('game-over', 'The game is over.');
    if (this.isComputersTurn) return fail('not-your-turn', 'It is the computer’s turn.');
    return ok(this.game);
  }

  private beforeOwnMove(): MancalaTimeline | null {
    if (this.game === null || isOver(this.game.timeline.state)) return null;
    const { timeline, setup } = this.game;
    for (let earlier = timeline; earlier.moves !== '';) {
      earlier = undo(earlier);
      if (earlier.state.turn !== setup.computer?.side) return earlier;
    }
    return null;
  }

  private play(
    before: MancalaPlay,
    pit: number,
    computerMove: ChosenMove | null = null,
  ): Result<unknown> {
    const timeline = advance(before.timeline, pit);
    if (!timeline.ok) return timeline;
    const { state, moves, events } = timeline.value;
    const keptId = isOver(state) ? endingId(before.id, `${moves} ${before.assisted}`) : undefined;
    const game = { ...before, timeline: timeline.value, keptId };
    this.computerMove = computerMove;
    return this.commit(game, 'move', events, isOver(state) ? this.outcomeOf(game) : undefined)
      ? timeline
      : fail('changed', 'This game has moved on in another window, so that move was not played.');
  }

  private outcomeOf(game: MancalaPlay): Outcome {
    const { assisted, timeline } = game;
    const id = keptIdOfMancala(game);
    const { rules, names, computer, start } = game.setup;
    const date = this.ports.now();
    const seats = SIDES.map((side) => ({
      side,
      name: names[side],
      score: storeOf(timeline.state, side),
    }));
    const ranked = start === undefined ? seats.filter(({ side }) => side !== computer?.side) : [];
    const entries = ranked.map(({ side, name, score }): ScoreEntry => {
      const level = computer?.level ?? '';
      return {
        game: 'mancala',
        variant: mancalaVariant(rules),
        name,
        score,
        level,
        assisted,
        date,
        id: entryId(id, side),
      };
    });
    const players = seats.map(({ side, ...seat }) =>
      side === computer?.side ? { ...seat, level: computer.level } : seat,
    );
    return {
      entries,
      game: { format: 1, id, date, record: recordOfMancala(game), players, assisted },
    };
  }
}
