// One day's challenges in play. The first try of each is final; later ones are practice.
import { fail, ok, unwrap, type Result } from '../../core/result.js';
import { advance } from '../../core/timeline.js';
import type { Timeline2048 } from '../../games/2048/game.js';
import { maxTile } from '../../games/2048/grid.js';
import type { Direction } from '../../games/2048/tilt.js';
import { Saver, type SaveProblem } from '../saver.js';
import { Stopwatch } from '../stopwatch.js';
import type { Store } from '../store.js';
import { localDay, type Day } from './day.js';
import { isDailyOver, replayDaily } from './game.js';
import { endsOnTime, type DayLog } from './log.js';

export class DailySession {
  readonly stopwatch = new Stopwatch(() => this.now().toISOString());
  private readonly saver: Saver<DayLog>;
  private readonly listeners = new Set<() => void>();
  private shown: Timeline2048 | undefined;

  /** The store holds a `playableLog`. */
  constructor(
    readonly day: Day,
    store: Store<DayLog>,
    private readonly now: () => Date,
  ) {
    this.saver = new Saver(store);
    this.saver.pull();
    store.watch?.(() => this.catchUp());
  }

  get log(): DayLog {
    return this.saver.save ?? { day: this.day };
  }

  get problem(): SaveProblem | null {
    return this.saver.problem;
  }

  get isPractice(): boolean {
    return this.log.practice !== undefined;
  }

  /** The latest try. */
  get timeline(): Timeline2048 {
    const moves = this.log.practice ?? this.log.game?.moves ?? '';
    if (this.shown?.moves !== moves) this.shown = unwrap(replayDaily(this.day, moves));
    return this.shown;
  }

  get isOver(): boolean {
    return isDailyOver(this.timeline);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  dismissProblem(): void {
    this.saver.problem = null;
  }

  move(direction: Direction): Result<Timeline2048> {
    this.catchUp();
    if (this.isOver) return fail('game-over', 'The game is over.');
    const moved = advance(this.timeline, direction);
    if (!moved.ok) return moved;
    const changes = this.isPractice
      ? { practice: moved.value.moves }
      : { game: this.firstTry(moved.value) };
    this.shown = moved.value;
    return this.commit(changes)
      ? ok(moved.value)
      : fail('changed', 'The game has moved on elsewhere.');
  }

  /** Starts the same game again, once the first try is over. */
  practise(): void {
    do this.catchUp();
    while (this.log.game?.isOver && !this.commit({ practice: '' }));
  }

  /** Only the first call counts. `openedOn` is the day on which the puzzle was put on the board. */
  endPuzzle(isSolved: boolean, openedOn: Day): void {
    const isOnTime = openedOn <= this.day && endsOnTime(this.day, localDay(this.now()));
    do this.catchUp();
    while (
      !this.log.puzzle &&
      !this.commit({ puzzle: { isSolved, isOnTime, endedAt: this.now().getTime() } })
    );
  }

  private firstTry(timeline: Timeline2048): DayLog['game'] {
    const { day, log } = this;
    const today = localDay(this.now());
    const lap = this.stopwatch.lap();
    return {
      moves: timeline.moves,
      score: timeline.state.score,
      maxTile: maxTile(timeline.state.grid),
      isOver: isDailyOver(timeline),
      playedMs: log.game ? (log.game.playedMs ?? 0) + lap : 0,
      isOnTime: log.game ? log.game.isOnTime && endsOnTime(day, today) : today <= day,
      begunAt: log.game ? log.game.begunAt : this.now().getTime(),
    };
  }

  private catchUp(): void {
    if (this.saver.pull()) this.notify();
  }

  /** False if the store had moved on. */
  private commit(changes: Partial<DayLog>): boolean {
    const isAdopted = this.saver.push({ ...this.log, ...changes });
    if (isAdopted) this.notify();
    else this.catchUp();
    return isAdopted;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
