// The exact future gain of every position with few stones, built one stone at a time.
import type { Rules } from '../rules/rules.js';
import { Block } from './endgame-block.js';
import { endgameIndex, positionsUpTo, sidesWith } from './endgame-index.js';
import { STRIP } from './endgame-strip.js';
import { leftoverSign } from './tree.js';
import type { Work } from './work.js';

/** About as much work as a slice of a search. */
const POSITIONS_A_SLICE = 250_000;

/** Keeps finished layers between runs. A layer is the positions with exactly `stones` stones. */
export interface LayerCache {
  /** Fills `layer`, and returns false if it could not. */
  load(rules: Rules, stones: number, layer: Int8Array): boolean;
  save(rules: Rules, stones: number, layer: Int8Array): void;
}

/** A byte a position, at its `endgameIndex`. Avalanches have no table: they empty the board fast. */
export class EndgameTable {
  /** Every position with this many stones or fewer is ready. */
  stones = 0;
  private growth: Work<void> | undefined;

  /** The table grows as far as `gains` has room. */
  constructor(
    private readonly rules: Rules,
    readonly gains: Int8Array,
    private readonly cache?: LayerCache,
  ) {}

  get isComplete(): boolean {
    return this.rules.mode === 'avalanche' || positionsUpTo(this.stones + 1) > this.gains.length;
  }

  /** Works on the next layer for a moment. The layers before it stay usable. */
  growALittle(): void {
    if (this.isComplete) return;
    this.growth ??= this.addLayer(this.stones + 1);
    if (!this.growth.next().done) return;
    this.growth = undefined;
    this.stones++;
  }

  private *addLayer(stones: number): Work<void> {
    if (this.load(stones)) return;
    for (let fewer = 0; fewer * 2 <= stones; fewer++) yield* this.fillSplit(stones, fewer);
    this.save(stones);
  }

  protected load(stones: number): boolean {
    return this.cache?.load(this.rules, stones, this.layer(stones)) ?? false;
  }

  protected save(stones: number): void {
    this.cache?.save(this.rules, stones, this.layer(stones));
  }

  /** Fills the positions with `fewer` of the stones on either side. It reads no other split. */
  protected *fillSplit(stones: number, fewer: number): Work<void> {
    if (fewer === 0) return this.fillFinished(stones);
    let filled = 0;
    const block = new Block(this.gains, this.rules, fewer, stones - fewer);
    const mirror =
      fewer * 2 === stones ? block : new Block(this.gains, this.rules, stones - fewer, fewer);
    // A move that keeps every stone on its own side leads into the mirror block, at a lower rank
    // of that side. So a row of one block and a column of the other are filled in turn.
    for (let from = 0; from < block.columns; from += STRIP) {
      const strip = mirror.movesOfStrip(from);
      // A block that is its own mirror gets its later rows from later strips.
      const rows = mirror === block ? Math.min(from + STRIP, block.rows) : block.rows;
      for (let row = 0; row < rows; row++) {
        block.fillRow(row, from);
        mirror.fillColumn(row, from, strip);
        filled += 2 * Math.min(STRIP, block.columns - from);
        if (filled < POSITIONS_A_SLICE) continue;
        filled = 0;
        yield;
      }
    }
  }

  private layer(stones: number): Int8Array {
    return this.gains.subarray(positionsUpTo(stones - 1), positionsUpTo(stones));
  }

  /** Positions with one side empty are worth their leftovers. */
  private fillFinished(stones: number): void {
    const leftovers = leftoverSign(this.rules) * stones;
    for (const side of sidesWith(stones)) {
      this.gains[endgameIndex(side, 0)] = leftovers;
      this.gains[endgameIndex(0, side)] = -leftovers;
    }
  }
}
