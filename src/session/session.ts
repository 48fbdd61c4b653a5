// What running either game involves: saving every change, following other windows, and handing
// over results so that none is lost.
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.js';
import { checkStored, parseJson } from '../core/stored.js';
import type { ScoreEntry } from '../scores/entry.js';
import { KEPT_GAME_SCHEMA, STORED_ENTRY_SCHEMA, type KeptGame } from './kept-game.js';
import type { PlayPorts } from './ports.js';

const SAVE_FORMAT = 1;

/** A game's result. It stays in the save until the scores and the history have both taken it. */
export interface Outcome {
  readonly entries: readonly ScoreEntry[];
  readonly game: KeptGame;
}

const ENVELOPE_SCHEMA = v.object({
  format: v.literal(SAVE_FORMAT),
  undelivered: v.optional(
    v.array(v.object({ entries: v.array(STORED_ENTRY_SCHEMA), game: KEPT_GAME_SCHEMA })),
    [],
  ),
});

/** Turns a game in progress into the fields of its save, and back. */
export interface SaveCodec<Game> {
  encode(game: Game): object;
  decode(data: unknown): Result<Game>;
}

/** Reads a whole save. */
export function parseSave<Game>(
  codec: SaveCodec<Game>,
  text: string,
): Result<{ game: Game; undelivered: readonly Outcome[] }> {
  const data = parseJson(text, 'saved game');
  if (!data.ok) return data;
  const envelope = checkStored(ENVELOPE_SCHEMA, data.value, 'saved game', SAVE_FORMAT);
  if (!envelope.ok) return envelope;
  const game = codec.decode(data.value);
  if (game.ok) return ok({ game: game.value, undelivered: envelope.value.undelivered });
  if (['damaged', 'newer-format'].includes(game.error.code)) return game;
  return fail('damaged', 'The saved game is damaged: its moves cannot be replayed.');
}

/** Something about saving that the player should be told. */
export interface SaveProblem {
  readonly kind: 'set-aside' | 'unsaved';
  readonly message: string;
}

/** Why a session changed. Only `move` has events; `status` leaves the board as it was. */
export interface Update<Event> {
  readonly cause: 'move' | 'undo' | 'new' | 'elsewhere' | 'status';
  readonly events: readonly Event[];
}

/** A game in progress. Views read it, call its methods, and redraw when it notifies them. */
export abstract class Session<Game extends { readonly assisted: boolean }, Event> {
  /** Null while all is well. `unsaved` ends with the next successful save. */
  problem: SaveProblem | null = null;
  protected current: Game | null = null;
  private undelivered: readonly Outcome[] = [];
  private lastSeen: string | null = null;
  /** Why the stored text must not be overwritten. */
  private blocker: string | null = null;
  private deliveries = Promise.resolve();
  private readonly listeners = new Set<(update: Update<Event>) => void>();

  constructor(
    protected readonly ports: PlayPorts,
    private readonly codec: SaveCodec<Game>,
  ) {
    this.pull();
    for (const outcome of this.undelivered) this.deliver(outcome);
  }

  /** Calls the listener after every change, until the returned function is called. */
  subscribe(listener: (update: Update<Event>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Adopts what another window saved. Every action does this first. */
  catchUp(): void {
    if (!this.pull()) return;
    this.interrupt();
    this.notify('elsewhere');
    this.carryOn();
  }

  /** Resolves when every result so far has been handed over, or has failed to be. */
  delivered(): Promise<void> {
    return this.deliveries;
  }

  /** False while a result is on its way to the high scores, or has failed to get there. */
  get areScoresStored(): boolean {
    return this.undelivered.every(({ entries }) => entries.length === 0);
  }

  /** Marks the game as assisted, for help that the player got somewhere else. */
  markAssisted(): void {
    do this.catchUp();
    while (this.current && !this.commit({ ...this.current, assisted: true }, 'status'));
  }

  /** Forgets a problem that the player has read. */
  dismissProblem(): void {
    this.problem = null;
    this.notify('status');
  }

  /** Drops whatever an engine is working on, because the board has changed. */
  protected abstract interrupt(): void;

  /** Starts whatever follows by itself from the new board. */
  protected carryOn(): void {}

  protected notify(cause: Update<Event>['cause'], events: readonly Event[] = []): void {
    for (const listener of this.listeners) listener({ cause, events });
  }

  /**
   * Makes `game` the current one: saved first, then shown. False if another window saved first, in
   * which case its game is the current one.
   */
  protected commit(
    game: Game,
    cause: Update<Event>['cause'],
    events: readonly Event[] = [],
    result?: Outcome,
  ): boolean {
    const waiting = this.undelivered.find(({ game }) => game.id === result?.game.id);
    const outcome =
      waiting && result?.entries.length === 0 ? { ...result, entries: waiting.entries } : result;
    const undelivered = outcome
      ? [...this.undelivered.filter((other) => other !== waiting), outcome]
      : this.undelivered;
    if (!this.push(game, undelivered)) return false;
    if (cause !== 'status') this.interrupt();
    if (outcome) this.deliver(outcome);
    this.notify(cause, events);
    if (cause !== 'status') this.carryOn();
    return true;
  }

  /** Reads the slot if it has changed, and says whether that gave another game. */
  private pull(): boolean {
    const text = this.ports.slot.read();
    if (text === this.lastSeen) return false;
    this.lastSeen = text;
    this.blocker = null;
    if (text === null) return false;
    const save = parseSave(this.codec, text);
    if (save.ok) {
      this.current = save.value.game;
      this.undelivered = save.value.undelivered;
      return true;
    }
    const { code, message } = save.error;
    if (code !== 'newer-format' && this.ports.slot.setAside(text).ok) {
      this.problem = {
        kind: 'set-aside',
        message: `${message} It has been set aside, and a copy is kept.`,
      };
    } else {
      this.blocker = `${message} It is left as it is, so this game is not being saved.`;
      this.problem = { kind: 'unsaved', message: this.blocker };
    }
    return false;
  }

  /** Adopts a state and tries to save it, unless another window has saved since the last look. */
  private push(game: Game | null, undelivered: readonly Outcome[]): boolean {
    if (game !== null && this.blocker === null) {
      const text = JSON.stringify({ format: SAVE_FORMAT, ...this.codec.encode(game), undelivered });
      const written = this.ports.slot.write(text);
      if (written.ok) {
        this.lastSeen = text;
        if (this.problem?.kind === 'unsaved') this.problem = null;
      } else if (written.error.code === 'changed') {
        this.catchUp();
        return false;
      } else {
        const message = `This game is not being saved. ${written.error.message}`;
        if (this.problem?.message !== message) this.problem = { kind: 'unsaved', message };
      }
    }
    this.current = game;
    this.undelivered = undelivered;
    return true;
  }

  // One at a time, so that a renamed entry cannot be overtaken by the entry that it replaces.
  private deliver(outcome: Outcome): void {
    this.deliveries = this.deliveries.then(async () => {
      const taken = await Promise.allSettled([
        outcome.entries.length === 0
          ? Promise.resolve(true)
          : this.ports.addScores(outcome.entries),
        this.ports.keepGame(outcome.game),
      ]);
      this.catchUp();
      const [scored, kept] = taken.map((result) => result.status === 'fulfilled' && result.value);
      if (!scored) return;
      // Entries that arrived are never sent again: the player may have deleted them since.
      const text = JSON.stringify(outcome);
      const rest = (): Outcome[] =>
        this.undelivered.flatMap((other) => {
          if (JSON.stringify(other) !== text) return [other];
          return kept ? [] : [{ ...other, entries: [] }];
        });
      while (!this.push(this.current, rest()));
      if (outcome.entries.length > 0) this.notify('status');
    });
  }
}
