// One day's challenges in play. The first try of each is final; later ones count for nothing.
import type { Result } from '../../core/result.js';
import type { Found } from '../../core/stored-document.js';
import { maxTile } from '../../games/2048/rules/grid.js';
import type { Play2048 } from '../../games/2048/play/save.js';
import { CONTEST_TERMS, playOf, Session2048 } from '../../games/2048/play/session.js';
import type { Save } from '../save.js';
import type { Store } from '../store.js';
import { localDay, type Day } from './day.js';
import { DAILY_MOVES, dailyRecord, dailySeed, isDailyOver } from './game.js';
import { endsOnTime, PUZZLE_FIELDS, type DayLog, type PuzzleGame } from './log.js';

const TERMS = { ...CONTEST_TERMS, moveLimit: DAILY_MOVES };

/** The day's log, as the store of the session that plays its game of 2048. */
export class DailyChallenges implements Store<Save<Play2048>> {
  log: DayLog;
  readonly initial: Save<Play2048>;
  /** Notifies its listeners of every change to the log, and of trouble with saving it. */
  readonly session: Session2048;
  /** The result of a puzzle, for the next `push`. */
  private readonly puzzles: Partial<DayLog> = {};

  /** The store holds a `playableLog`. */
  constructor(
    readonly day: Day,
    private readonly logs: Store<DayLog>,
    private readonly now: () => Date,
  ) {
    this.log = { day };
    this.initial = this.latestTry();
    const ports = {
      store: this,
      now: () => now().toISOString(),
      newId: () => day,
      // The log is all that is kept of a try: it is not in the scores or the history.
      lastName: () => '',
      addScores: async () => true,
      history: { keep: async () => true, list: async () => [] },
    };
    this.session = new Session2048(ports, {}, TERMS);
  }

  get isLaterTry(): boolean {
    return this.log.laterTry !== undefined;
  }

  /** Starts the same game again, once the first try is over. */
  playAgain(): void {
    this.session.catchUp();
    if (this.log.game?.isOver) this.session.start({ seed: dailySeed(this.day) });
  }

  /** Only the first call for a game counts. `openedOn` is the day on which the puzzle was put on the board. */
  endPuzzle(of: PuzzleGame, isSolved: boolean, openedOn: Day): void {
    const isOnTime = openedOn <= this.day && endsOnTime(this.day, localDay(this.now()));
    const field = PUZZLE_FIELDS[of];
    this.puzzles[field] = { isSolved, isOnTime, endedAt: this.now().getTime() };
    while (!this.log[field]) this.session.amend((game) => (this.log[field] ? null : game));
  }

  pull(): Found<Save<Play2048>> {
    const found = this.logs.pull();
    if (found.kind !== 'value') return found;
    this.log = found.value;
    return { kind: 'value', value: this.latestTry() };
  }

  push({ game }: Save<Play2048>): Result<unknown> {
    const { log } = this;
    const next = { ...log, ...this.changesFor(game) };
    for (const field of Object.values(PUZZLE_FIELDS))
      if (this.puzzles[field]) next[field] ??= this.puzzles[field];
    const written = this.logs.push(next);
    if (written.ok || written.error.code !== 'changed') this.log = next;
    return written;
  }

  watch(onChange: () => void): void {
    this.logs.watch?.(onChange);
  }

  private get latestMoves(): string {
    return this.log.laterTry ?? this.log.game?.moves ?? '';
  }

  private latestTry(): Save<Play2048> {
    const game = playOf(this.day, dailyRecord(this.day, this.latestMoves));
    return { game: { ...game, playedMs: this.log.game?.playedMs ?? 0 }, undelivered: [] };
  }

  private changesFor(game: Play2048): Partial<DayLog> {
    const { moves } = game.timeline;
    if (moves === this.latestMoves) return {};
    return this.isLaterTry || this.log.game?.isOver
      ? { laterTry: moves }
      : { game: this.firstTry(game) };
  }

  private firstTry({ timeline, playedMs }: Play2048): DayLog['game'] {
    const { day, log } = this;
    const today = localDay(this.now());
    return {
      moves: timeline.moves,
      score: timeline.state.score,
      maxTile: maxTile(timeline.state.grid),
      isOver: isDailyOver(timeline),
      playedMs,
      isOnTime: log.game ? log.game.isOnTime && endsOnTime(day, today) : today <= day,
      begunAt: log.game ? log.game.begunAt : this.now().getTime(),
    };
  }
}
