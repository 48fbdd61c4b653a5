// The search at the heart of the solver: can the mover gain at least so much from here?
//
// It is a null-window, fail-soft alpha-beta. It keeps its own stack, so it can pause anywhere and
// go on at no cost. Every child is looked up in the tables before any is searched.
//
// Provers on several threads share a question by ABDADA. All search a node's first child. Each then
// leaves until last the children that another is in, and drops a node that another has answered.
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import * as boundsTable from './bounds-table.js';
import type { BusyMarks } from './busy-marks.js';
import * as index from './endgame-index.js';
import type { EndgameTable } from './endgame.js';
import { Evaluator } from './evaluator.js';
import { CELLS, FIELDS, MAX_PLIES, Tree } from './tree.js';
import type { Work } from './work.js';

const cells = CELLS;
const { hashOf, lowerOf, upperOf } = boundsTable;
const { endgameIndex } = index;
const { OWN, OTHER, STONES, GAIN, SIGN, SCORE, LOOKUP, NODE_SIZE } = FIELDS;

// The fields of a frame of the stack.
const NODE = 0;
const TARGET = 1;
const BEST = 2;
const FIRST_CHILD = 3;
const CHILDREN_END = 4;
const NODES_BEFORE = 5;
const FRAME_SIZE = 6;
/** The stack of whichever prover is running, shared as `CELLS` is. */
const frames = new Int32Array(MAX_PLIES * FRAME_SIZE);

const WORST = -1000;
/** The score of a child that needs no more search. */
const SETTLED = -(2 ** 29);
/** Added for a child that has met a lower target, and taken off for one that has missed a higher. */
const HISTORY = 40;
/** Taken off the score of a child that another thread is in. It is far more than any score. */
const DEFERRAL = 2 ** 20;
/** Nodes nearer than this many stones to the endgame table are too small to share out. */
const SHARED_STONES = 3;
/** A thread looks for the others' answers to its open nodes once in this many nodes, plus one. */
const CATCH_UP_MASK = 127;
const NODES_A_SLICE = 4096;
const COUNT_MASK = 2 ** 30 - 1;

/** Answers one question at a time, and remembers what it learns in its bounds table. */
export class Prover {
  nodes = 0;
  /** Positions with this many stones or fewer are guessed. At 0, every answer is a proof. */
  horizon = 0;
  /** Set when provers on other threads share the bounds table. */
  busy: BusyMarks | undefined = undefined;

  private readonly tree: Tree;
  private readonly evaluator: Evaluator;
  /** The frame whose node is to be expanded next. */
  private frame = 0;
  /** `nodes`, kept small enough to stay an integer in the hot loop. */
  private count = 0;
  /** When every stone is counted in the end, a gain has the parity of the stones in play. */
  private readonly keepsParity: boolean;

  constructor(
    rules: Rules,
    readonly bounds: boundsTable.BoundsTable,
    private readonly endgame: EndgameTable,
  ) {
    this.tree = new Tree(rules);
    this.evaluator = new Evaluator(rules);
    this.keepsParity = rules.leftovers !== 'nobody';
  }

  /** Must be called before provers on other threads use the same tables and marks. */
  share(busy: BusyMarks): void {
    this.busy = busy;
    this.bounds.share();
  }

  /**
   * A bound on the future gain of a position that is not over: a lower one if it reaches `target`,
   * and otherwise an upper one. It pauses every `slice` positions.
   */
  *prove(position: Position, target: number, slice = NODES_A_SLICE): Work<number> {
    this.tree.plant(position);
    this.frame = 0;
    frames[NODE] = 0;
    frames[TARGET] = target;
    frames[FIRST_CHILD] = NODE_SIZE;
    for (;;) {
      const before = this.count;
      const done = this.search(slice);
      this.nodes += (this.count - before) & COUNT_MASK;
      if (done) return frames[BEST]!;
      const pausedFrames = frames.slice(0, this.frame + FRAME_SIZE);
      const pausedCells = cells.slice(0, frames[this.frame + FIRST_CHILD]);
      yield;
      frames.set(pausedFrames);
      cells.set(pausedCells);
    }
  }

  /** Searches for one slice; true when the root is answered. */
  private search(slice: number): boolean {
    const { busy } = this;
    let frame = this.frame;
    for (let left = slice; left > 0; left--) {
      const answered = busy && (left & CATCH_UP_MASK) === 1 ? this.catchUp(frame, busy) : -1;
      if (answered < 0) this.open(frame);
      else frame = answered;
      let child = this.nextChild(frame);
      if (busy && child !== 0) this.enter(child, busy);
      while (child === 0) {
        this.close(frame);
        if (frame === 0) return true;
        const node = frames[frame + NODE]!;
        if (busy) this.leave(node, busy);
        const gain = cells[node + GAIN]! + Math.imul(cells[node + SIGN]!, frames[frame + BEST]!);
        frame -= FRAME_SIZE;
        if (gain > frames[frame + BEST]!) frames[frame + BEST] = gain;
        child = busy ? this.nextFreeChild(frame, busy) : this.nextChild(frame);
      }
      cells[child + SCORE] = SETTLED;
      const wanted = frames[frame + TARGET]! - cells[child + GAIN]!;
      const free = frames[frame + CHILDREN_END]!;
      frame += FRAME_SIZE;
      frames[frame + NODE] = child;
      frames[frame + TARGET] = cells[child + SIGN]! > 0 ? wanted : 1 - wanted;
      frames[frame + FIRST_CHILD] = free;
    }
    this.frame = frame;
    return false;
  }

  /** Expands a frame's node, settles the children that the tables can, and scores the rest. */
  private open(frame: number): void {
    const { tree, bounds } = this;
    const { gains, stones: endgameStones } = this.endgame;
    const node = frames[frame + NODE]!;
    const target = frames[frame + TARGET]!;
    const first = frames[frame + FIRST_CHILD]!;
    const end = tree.expand(node, first);
    frames[frame + CHILDREN_END] = end;
    frames[frame + NODES_BEFORE] = this.count;
    this.count = (this.count + 1) & COUNT_MASK;

    for (let child = first; child < end; child += NODE_SIZE) {
      const own = cells[child + OWN]!;
      const other = cells[child + OTHER]!;
      const stones = cells[child + STONES]!;
      if (stones > endgameStones) cells[child + LOOKUP] = bounds.touch(hashOf(own, other));
      else cells[child + LOOKUP] = stones === 0 ? 0 : gains[endgameIndex(own, other)]!;
    }

    let best = WORST;
    let unsettled = 0;
    for (let child = first; child < end && best < target; child += NODE_SIZE) {
      const stones = cells[child + STONES]!;
      let lower = -stones | 0;
      let upper = stones;
      if (stones <= endgameStones) {
        lower = upper = cells[child + LOOKUP]!;
      } else if (stones <= this.horizon) {
        lower = upper = this.guess(child);
      } else {
        const own = cells[child + OWN]!;
        const entry = bounds.find(own, hashOf(own, cells[child + OTHER]!));
        if (entry !== 0) {
          lower = lowerOf(entry);
          upper = upperOf(entry);
        }
      }
      const gain = cells[child + GAIN]!;
      const again = cells[child + SIGN]! > 0;
      const least = again ? gain + lower : gain - upper;
      const most = again ? gain + upper : gain - lower;
      if (least >= target || most < target) {
        best = Math.max(best, least >= target ? least : most);
        cells[child + SCORE] = SETTLED;
      } else {
        cells[child + SCORE] =
          HISTORY * (Number(least > gain - stones) - Number(most < gain + stones));
        unsettled++;
      }
    }
    frames[frame + BEST] = best;

    if (best >= target || unsettled < 2) return;
    for (let child = first; child < end; child += NODE_SIZE) {
      if (cells[child + SCORE] === SETTLED) continue;
      cells[child + SCORE]! += this.evaluator.moveScore(node, child, target);
    }
  }

  /** The most promising child still to search, or 0 when the frame is answered. */
  private nextChild(frame: number): number {
    if (frames[frame + BEST]! >= frames[frame + TARGET]!) return 0;
    const end = frames[frame + CHILDREN_END]!;
    let next = 0;
    let highest = SETTLED;
    for (let child = frames[frame + FIRST_CHILD]!; child < end; child += NODE_SIZE) {
      if (cells[child + SCORE]! <= highest) continue;
      highest = cells[child + SCORE]!;
      next = child;
    }
    return next;
  }

  /** As `nextChild`, but skips those that other threads have answered, and defers those they are in. */
  private nextFreeChild(frame: number, busy: BusyMarks): number {
    for (;;) {
      const child = this.nextChild(frame);
      if (child === 0 || !this.isWorthSharing(child)) return child;
      const sign = cells[child + SIGN]!;
      const wanted = frames[frame + TARGET]! - cells[child + GAIN]!;
      const answer = this.storedAnswer(child, sign > 0 ? wanted : 1 - wanted);
      if (answer !== WORST) {
        const gain = cells[child + GAIN]! + Math.imul(sign, answer);
        if (gain > frames[frame + BEST]!) frames[frame + BEST] = gain;
        cells[child + SCORE] = SETTLED;
      } else if (
        cells[child + SCORE]! > -DEFERRAL / 2 &&
        busy.has(cells[child + STONES]!, this.hashAt(child))
      ) {
        cells[child + SCORE]! -= DEFERRAL;
      } else {
        this.enter(child, busy);
        return child;
      }
    }
  }

  /** Ends the outermost frame below `top` that another thread has answered, and returns it or -1. */
  private catchUp(top: number, busy: BusyMarks): number {
    for (let frame = 0; frame < top; frame += FRAME_SIZE) {
      const answer = this.storedAnswer(frames[frame + NODE]!, frames[frame + TARGET]!);
      if (answer === WORST) continue;
      frames[frame + BEST] = answer;
      frames[frame + CHILDREN_END] = frames[frame + FIRST_CHILD]!;
      for (let inner = top; inner > frame; inner -= FRAME_SIZE) {
        this.leave(frames[inner + NODE]!, busy);
      }
      return frame;
    }
    return -1;
  }

  /** The stored bound that says whether a node gains `target`, or `WORST` when there is none. */
  private storedAnswer(node: number, target: number): number {
    const entry = this.bounds.find(cells[node + OWN]!, this.hashAt(node));
    if (entry === 0) return WORST;
    if (lowerOf(entry) >= target) return lowerOf(entry);
    return upperOf(entry) < target ? upperOf(entry) : WORST;
  }

  private isWorthSharing(node: number): boolean {
    return cells[node + STONES]! >= this.endgame.stones + SHARED_STONES;
  }

  private enter(node: number, busy: BusyMarks): void {
    if (this.isWorthSharing(node)) busy.add(cells[node + STONES]!, this.hashAt(node));
  }

  private leave(node: number, busy: BusyMarks): void {
    if (this.isWorthSharing(node)) busy.delete(cells[node + STONES]!, this.hashAt(node));
  }

  private hashAt(node: number): number {
    return hashOf(cells[node + OWN]!, cells[node + OTHER]!);
  }

  private close(frame: number): void {
    const node = frames[frame + NODE]!;
    const own = cells[node + OWN]!;
    const stones = cells[node + STONES]!;
    const best = frames[frame + BEST]!;
    const reached = best >= frames[frame + TARGET]!;
    const work = 32 - Math.clz32((this.count - frames[frame + NODES_BEFORE]!) & COUNT_MASK);
    const hash = hashOf(own, cells[node + OTHER]!);
    this.bounds.store(own, hash, stones, reached ? best : -stones, reached ? stones : best, work);
  }

  /** The evaluator's value, as a gain that could really happen. */
  private guess(node: number): number {
    const stones = cells[node + STONES]!;
    const value = Math.max(-stones, Math.min(stones, this.evaluator.value(node)));
    return (
      (this.keepsParity ? Math.round((value + stones) / 2) * 2 - stones : Math.round(value)) | 0
    );
  }
}
