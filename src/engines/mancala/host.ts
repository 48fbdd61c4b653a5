// The engine as a worker runs it: requests in turn, and table building in the time between them.
import { unwrap } from '../../core/result.js';
import type { Rules } from '../../games/mancala/rules.js';
import { analyse } from './analysis.js';
import { isBookRules, rulesKey, type Book } from './book.js';
import type { LayerCache } from './endgame.js';
import { fallibleMove } from './levels.js';
import { perfectMove, REPLY_MS } from './perfect.js';
import { checkPlayable } from './request-check.js';
import type { Analysis, AnalysisRequest, ChosenMove, MoveRequest } from './service.js';
import { Solver, Tables, type TableSizes } from './solver.js';
import type { Work } from './work.js';

/** The longest that the worker goes without reading its messages. */
const SLICE_MS = 15;
/** The longest that a request waits for a book that is slow to arrive. */
const BOOK_WAIT_MS = 500;
const WARM_CHECK_MS = 50;

/** What the engine needs from the place where it runs. */
export interface Platform {
  readonly sizes: TableSizes;
  readonly cache?: LayerCache;
  /** Milliseconds, from any start. */
  now(): number;
  /** Resolves after `ms`, or with 0 as soon as waiting messages have been handled. */
  pause(ms: number): Promise<void>;
  /** Undefined when the book cannot be had just now. */
  loadBook(): Promise<Book | undefined>;
}

/** Answers requests, each with an id by which it can be cancelled. */
export class EngineHost {
  private tables: Tables | undefined;
  private solver: Solver | undefined;
  private book: Book | undefined;
  private bookLoading: Promise<void> | undefined;
  private readonly wanted = new Set<number>();
  private queue: Promise<unknown> = Promise.resolve();
  private building = false;

  constructor(private readonly platform: Platform) {}

  async move(id: number, { position, rules, level, seed }: MoveRequest): Promise<ChosenMove> {
    unwrap(checkPlayable(position, rules));
    if (level !== 'perfect') return fallibleMove(position, rules, level, seed);
    return this.enqueue(id, rules, (solver) => perfectMove(solver, position, this.timer(REPLY_MS)));
  }

  async analyse(id: number, { rules, timeMs, ...question }: AnalysisRequest): Promise<Analysis> {
    unwrap(checkPlayable(question.position, rules));
    return this.enqueue(id, rules, (solver) =>
      analyse(solver, { ...question, spent: this.timer(timeMs) }),
    );
  }

  /** Resolves once the tables of these rules are complete. Other requests go first meanwhile. */
  async warmUp(id: number, rules: Rules): Promise<void> {
    const { endgame } = await this.enqueue(id, rules, function* (solver) {
      yield;
      return solver;
    });
    while (!endgame.isComplete && this.solver?.endgame === endgame) {
      await this.platform.pause(WARM_CHECK_MS);
    }
  }

  /** Makes a request fail at its next pause. */
  cancel(id: number): void {
    this.wanted.delete(id);
  }

  private timer(limitMs: number): () => number {
    const start = this.platform.now();
    return () => (limitMs > 0 ? (this.platform.now() - start) / limitMs : 1);
  }

  private enqueue<T>(id: number, rules: Rules, start: (solver: Solver) => Work<T>): Promise<T> {
    this.wanted.add(id);
    const result = this.queue
      .then(async () => {
        if (isBookRules(rules)) await this.waitForBook();
        let work: Work<T> | undefined;
        while (this.wanted.has(id)) {
          work ??= start(this.solverFor(rules));
          const spent = this.timer(SLICE_MS);
          do {
            const step = work.next();
            if (step.done) return step.value;
          } while (spent() < 1);
          await this.platform.pause(0);
        }
        throw new Error('The request was cancelled.');
      })
      .finally(() => {
        this.wanted.delete(id);
        void this.buildWhileIdle();
      });
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Only the request that starts a download waits for it. A failed one is tried again later. */
  private async waitForBook(): Promise<void> {
    if (this.book || this.bookLoading) return;
    this.bookLoading = this.platform.loadBook().then((book) => {
      this.book = book;
      this.bookLoading = undefined;
      if (book) this.solver?.useBook(book);
    });
    await Promise.race([this.bookLoading, this.platform.pause(BOOK_WAIT_MS)]);
  }

  private solverFor(rules: Rules): Solver {
    if (this.solver && rulesKey(this.solver.rules) === rulesKey(rules)) return this.solver;
    this.tables ??= new Tables(this.platform.sizes);
    this.solver = new Solver(rules, this.tables, { book: this.book, cache: this.platform.cache });
    this.solver.buildShare = 1;
    return this.solver;
  }

  private async buildWhileIdle(): Promise<void> {
    if (this.building) return;
    this.building = true;
    for (;;) {
      await this.platform.pause(0);
      const endgame = this.solver?.endgame;
      if (this.wanted.size > 0 || !endgame || endgame.isComplete) break;
      const spent = this.timer(SLICE_MS);
      do endgame.growALittle();
      while (spent() < 1 && !endgame.isComplete);
    }
    this.building = false;
  }
}
