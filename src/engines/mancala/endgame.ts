// The exact future gain of every position with few stones, built one stone at a time.
import type { Rules } from '../../games/mancala/rules.js';
import { Block } from './endgame-block.js';
import { endgameIndex, positionsUpTo, sidesWith } from './endgame-index.js';
import { leftoverSign } from './tree.js';
import type { Work } from './work.js';

/** Columns are filled in strips, so that what they read stays in the processor's cache. */
const STRIP = 256;
/** About as much work as a slice of a search. */
const POSITIONS_A_SLICE = 100_000;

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
    const layer = this.gains.subarray(positionsUpTo(stones - 1), positionsUpTo(stones));
    if (this.cache?.load(this.rules, stones, layer)) return;
    yield* this.fillLayer(stones);
    this.cache?.save(this.rules, stones, layer);
  }

  private *fillLayer(stones: number): Work<void> {
    this.fillFinished(stones);
    let filled = 0;
    for (let fewer = 1; fewer * 2 <= stones; fewer++) {
      const block = new Block(this.gains, this.rules, fewer, stones - fewer);
      const mirror =
        fewer * 2 === stones ? block : new Block(this.gains, this.rules, stones - fewer, fewer);
      // A move that keeps every stone on its own side leads into the mirror block, at a lower rank
      // of that side. So a row of one block and a column of the other are filled in turn.
      for (let from = 0; from < block.others; from += STRIP) {
        for (let row = 0; row < block.movers; row++) {
          const to = Math.min(from + STRIP, block.others);
          block.fill(row, row + 1, from, to);
          mirror.fill(from, to, row, row + 1);
          filled += 2 * (to - from);
          if (filled < POSITIONS_A_SLICE) continue;
          filled = 0;
          yield;
        }
      }
    }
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
