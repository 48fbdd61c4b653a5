// The positions that a search has open, in one flat array, and the moves that lead to them.
import { pitHole, opponentOf, PITS, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import * as packed from './packed.js';

// V8 folds a module's own constants into the code, but loads imported and exported ones each time.
const { EVERY_PIT, LAP, PIT_BITS, PIT_COUNT, PIT_MASK, SOWINGS, STORE } = packed;
const { packSide, sowingAt, stonesAt } = packed;

/** A node is an index into `CELLS`, and these are its fields. The stores are left out. */
export const FIELDS = {
  /** The packed side of the player to move, or `WIDE`. */
  OWN: 0,
  /** The other packed side, or `WIDE`. */
  OTHER: 1,
  /** The stones in all twelve pits; 0 once the game is over. */
  STONES: 2,
  /** What the move to here added to its player's lead, the leftovers included if it was the last. */
  GAIN: 3,
  /** 1 when the same player moves again, and -1 when the turn has passed. */
  SIGN: 4,
  PIT: 5,
  /** These two are free for a search to use. */
  SCORE: 6,
  LOOKUP: 7,
  NODE_SIZE: 8,
} as const;
const { OWN, OTHER, STONES, GAIN, SIGN, PIT, NODE_SIZE } = FIELDS;

/** Stands for both sides of a node with a pit too full to pack. */
const WIDE = -1;
/** No game is longer: each move brings stones nearer a store, and storing one undoes 42 steps at most. */
export const MAX_PLIES = 7000;

function cellsFor(plies: number): number {
  return (plies * PIT_COUNT + 1) * NODE_SIZE;
}

const cells = new Int32Array(cellsFor(MAX_PLIES));
/**
 * The nodes of whichever tree is in use; a search that pauses must put its own back. All trees
 * share one array because V8 reads a constant array faster than any other.
 */
export const CELLS = cells;

const LAST_PIT = PIT_COUNT - 1;
const TOP_BITS = EVERY_PIT << (PIT_BITS - 1);

/** True when a pit may hold 24 stones or more, so that a sowing could outgrow its five bits. */
function mayOverflow(sides: number): boolean {
  return (sides & (sides << 1) & TOP_BITS) !== 0;
}

/** 1 when a side's leftovers count for it, -1 when against it, 0 when they do not count. */
export function leftoverSign({ leftovers }: Rules): number {
  return { owner: 1, emptier: -1, nobody: 0 }[leftovers];
}

export class Tree {
  /** The twelve pits of each wide node, mover first, from twice its index. */
  private readonly widePits: Uint8Array;
  private readonly holes = new Uint8Array(LAP);
  private readonly avalanche: boolean;
  private readonly emptyCapture: boolean;
  private readonly leftoverSign: number;

  constructor(rules: Rules, plies = MAX_PLIES) {
    this.widePits = new Uint8Array(cellsFor(plies) * 2);
    this.avalanche = rules.mode === 'avalanche';
    this.emptyCapture = rules.emptyCapture;
    this.leftoverSign = leftoverSign(rules);
  }

  /** Makes a position that is not over the root. */
  plant({ holes, turn }: Position): void {
    for (const pit of PITS) {
      this.holes[pit - 1] = holes[pitHole(turn, pit)]!;
      this.holes[STORE + pit] = holes[pitHole(opponentOf(turn), pit)]!;
    }
    this.holes[STORE] = 0;
    this.writeHoles(0, true);
  }

  /** Writes a node's children from `free` on, last pit first, and returns where they end. */
  expand(node: number, free: number): number {
    const own = cells[node + OWN]!;
    const other = cells[node + OTHER]!;
    if (mayOverflow(own | other)) return this.expandByHand(node, free);
    if (this.avalanche) return this.expandAvalanches(node, free);
    const stones = cells[node + STONES]!;
    let child = free;
    for (let pit = LAST_PIT; pit >= 0; pit--) {
      const count = (own >> (pit * PIT_BITS)) & PIT_MASK;
      if (count === 0) continue;
      const at = sowingAt(pit, count);
      let mine = (own + SOWINGS[at]!) | 0;
      let theirs = (other + SOWINGS[at + 1]!) | 0;
      let gain = SOWINGS[at + 2]!;
      const last = SOWINGS[at + 3]!;
      if (last < STORE && stonesAt(mine, last) === 1) {
        const stolen = stonesAt(theirs, LAST_PIT - last);
        if (stolen > 0 || this.emptyCapture) {
          mine -= 1 << (last * PIT_BITS);
          theirs -= stolen << ((LAST_PIT - last) * PIT_BITS);
          gain += stolen + 1;
        }
      }
      this.writeChild(child, pit, mine, theirs, stones - gain, gain, last === STORE);
      child += NODE_SIZE;
    }
    return child;
  }

  private expandAvalanches(node: number, free: number): number {
    let child = free;
    for (let pit = LAST_PIT; pit >= 0; pit--) {
      let mine = cells[node + OWN]!;
      let theirs = cells[node + OTHER]!;
      let count = stonesAt(mine, pit);
      if (count === 0) continue;
      let gain = 0;
      let last = pit;
      do {
        if (mayOverflow(mine | theirs)) return this.expandByHand(node, free);
        const at = sowingAt(last, count);
        mine = (mine + SOWINGS[at]!) | 0;
        theirs = (theirs + SOWINGS[at + 1]!) | 0;
        gain += SOWINGS[at + 2]!;
        last = SOWINGS[at + 3]!;
        // The store reads as a seventh pit of the mover's, which is always empty.
        count = last > STORE ? stonesAt(theirs, last - STORE - 1) : stonesAt(mine, last);
      } while (count > 1);
      const left = cells[node + STONES]! - gain;
      this.writeChild(child, pit, mine, theirs, left, gain, last === STORE);
      child += NODE_SIZE;
    }
    return child;
  }

  private writeChild(
    child: number,
    pit: number,
    mine: number,
    theirs: number,
    left: number,
    stored: number,
    again: boolean,
  ): void {
    const over = mine === 0 || theirs === 0;
    const leftovers = over ? Math.imul(this.leftoverSign, mine === 0 ? 0 - left : left) : 0;
    cells[child + OWN] = again ? mine : theirs;
    cells[child + OTHER] = again ? theirs : mine;
    cells[child + STONES] = over ? 0 : left;
    cells[child + GAIN] = stored + leftovers;
    cells[child + SIGN] = again ? 1 : -1;
    cells[child + PIT] = pit + 1;
  }

  /** Sows stone by stone, for very full pits. */
  private expandByHand(node: number, free: number): number {
    const { holes } = this;
    let child = free;
    for (let pit = LAST_PIT; pit >= 0; pit--) {
      this.readHoles(node);
      if (holes[pit] === 0) continue;
      let last = pit;
      do {
        let held = holes[last]!;
        holes[last] = 0;
        for (; held > 0; held--) {
          last = last === LAP - 1 ? 0 : last + 1;
          holes[last]!++;
        }
      } while (this.avalanche && last !== STORE && holes[last]! > 1);
      const opposite = LAP - 1 - last;
      const landedAlone = !this.avalanche && last < STORE && holes[last] === 1;
      if (landedAlone && (holes[opposite]! > 0 || this.emptyCapture)) {
        holes[STORE]! += holes[opposite]! + 1;
        holes[last] = holes[opposite] = 0;
      }
      this.writeHoles(child, last === STORE);
      cells[child + PIT] = pit + 1;
      child += NODE_SIZE;
    }
    return child;
  }

  private readHoles(node: number): void {
    const { holes, widePits } = this;
    const own = cells[node + OWN]!;
    const other = cells[node + OTHER]!;
    for (let pit = 0; pit < PIT_COUNT; pit++) {
      holes[pit] = own === WIDE ? widePits[node * 2 + pit]! : stonesAt(own, pit);
      holes[STORE + 1 + pit] =
        own === WIDE ? widePits[node * 2 + PIT_COUNT + pit]! : stonesAt(other, pit);
    }
    holes[STORE] = 0;
  }

  private writeHoles(node: number, again: boolean): void {
    const { holes, widePits } = this;
    let mine = 0;
    let theirs = 0;
    let allBits = 0;
    for (let pit = 0; pit < PIT_COUNT; pit++) {
      mine += holes[pit]!;
      theirs += holes[STORE + 1 + pit]!;
      allBits |= holes[pit]! | holes[STORE + 1 + pit]!;
    }
    const over = mine === 0 || theirs === 0;
    const ownFrom = again ? 0 : STORE + 1;
    const otherFrom = again ? STORE + 1 : 0;
    const wide = allBits > PIT_MASK;
    for (let pit = 0; wide && pit < PIT_COUNT; pit++) {
      widePits[node * 2 + pit] = holes[ownFrom + pit]!;
      widePits[node * 2 + PIT_COUNT + pit] = holes[otherFrom + pit]!;
    }
    cells[node + OWN] = wide ? WIDE : packSide(holes, ownFrom);
    cells[node + OTHER] = wide ? WIDE : packSide(holes, otherFrom);
    cells[node + STONES] = over ? 0 : mine + theirs;
    cells[node + GAIN] = holes[STORE]! + (over ? Math.imul(this.leftoverSign, mine - theirs) : 0);
    cells[node + SIGN] = again ? 1 : -1;
  }
}
