// An endgame table that several threads build together, none ever waiting for another.
//
// A layer is a list of tasks, which threads take in order. The first looks in the cache; if the
// layer is not there, each of the others fills one split of the stones between the sides.
import type { Rules } from '../rules/rules.js';
import { MAX_ENDGAME_STONES } from './endgame-index.js';
import { EndgameTable, type LayerCache } from './endgame.js';
import type { Work } from './work.js';

// The counters: the layers that are ready, and then for each layer the tasks taken and done.
const READY = 0;
const takenAt = (stones: number): number => 2 * stones;
const doneAt = (stones: number): number => 2 * stones + 1;

export const TASK_BYTES = (doneAt(MAX_ENDGAME_STONES) + 1) * Int32Array.BYTES_PER_ELEMENT;

function taskCount(stones: number): number {
  return (stones >> 1) + 2;
}

/** One thread's view of the table. It sees the others' finished layers when it next grows. */
export class SharedEndgameTable extends EndgameTable {
  private readonly counters: Int32Array;
  private task: Work<void> | undefined;

  constructor(rules: Rules, gains: Int8Array, tasks: ArrayBufferLike, cache?: LayerCache) {
    super(rules, gains, cache);
    this.counters = new Int32Array(tasks);
  }

  /** Does nothing while other threads have all of the layer's remaining tasks. */
  override growALittle(): void {
    this.stones = Atomics.load(this.counters, READY);
    if (this.isComplete) return;
    this.task ??= this.takeTask(this.stones + 1);
    if (!this.task?.next().done) return;
    this.task = undefined;
    this.stones = Atomics.load(this.counters, READY);
  }

  private takeTask(stones: number): Work<void> | undefined {
    const { counters } = this;
    const task = Atomics.load(counters, takenAt(stones));
    const isOpen = task === 0 || Atomics.load(counters, doneAt(stones)) > 0;
    if (!isOpen || task === taskCount(stones)) return undefined;
    const isOurs = Atomics.compareExchange(counters, takenAt(stones), task, task + 1) === task;
    return isOurs ? this.runTask(stones, task) : undefined;
  }

  private *runTask(stones: number, task: number): Work<void> {
    const isCached = task === 0 && this.load(stones);
    if (!isCached) {
      // The even splits are the largest, so they go first and the threads finish at about the same time.
      if (task > 0) yield* this.fillSplit(stones, taskCount(stones) - 1 - task);
      if (Atomics.add(this.counters, doneAt(stones), 1) + 1 < taskCount(stones)) return;
      this.save(stones);
    }
    Atomics.store(this.counters, READY, stones);
  }
}
