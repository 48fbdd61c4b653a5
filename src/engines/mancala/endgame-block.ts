// Fills the endgame table's entries for one split of the stones between the two sides.
//
// A move does one thing to the mover's side and another to the other side, and a position's index
// is a sum of one part for each side. Both parts are worked out once a side, not once a position,
// which leaves a few additions and one read for each move of each position.
import type { Rules } from '../../games/mancala/rules.js';
import { endgameIndex, sideCount, sidesWith } from './endgame-index.js';
import { PIT_BITS, PIT_COUNT, SOWINGS, sowingAt, STORE, stonesAt, stonesOf } from './packed.js';

/** Below any gain, so that the first move tried replaces it. */
const UNSET = -128;
/** The fields of a move in `Block.moves`. */
const ENTRY = 0;
const EFFECTS = 1;
const OFFSET = 2;
const STEAL_OFFSET = 3;
const SIGN = 4;
const MOVE_SIZE = 5;

/** The first side in rank order with as many stones as this one. */
function firstLike(side: number): number {
  return stonesOf(side) << ((PIT_COUNT - 1) * PIT_BITS);
}

function rankOf(side: number): number {
  return endgameIndex(0, side) - endgameIndex(0, firstLike(side));
}

/** The positions with `ownStones` on the mover's side and `otherStones` on the other. */
export class Block {
  readonly movers: number;
  readonly others: number;
  /** The moves of each of the mover's sides, in order of rank. */
  private readonly moves: Int32Array;
  private readonly firstMoves: Int32Array;
  /** For each kind of move and each other side: its part of the index, then gain × 2 + stole. */
  private readonly effects: Int32Array;

  constructor(
    private readonly gains: Int8Array,
    rules: Rules,
    ownStones: number,
    otherStones: number,
  ) {
    const movers = sidesWith(ownStones);
    const others = sidesWith(otherStones);
    this.movers = movers.length;
    this.others = others.length;
    this.moves = new Int32Array(movers.length * PIT_COUNT * MOVE_SIZE);
    this.firstMoves = new Int32Array(movers.length + 1);
    this.effects = new Int32Array(PIT_COUNT * ownStones * 2 * others.length * 2);
    const start = endgameIndex(movers[0]!, others[0]!);
    gains.fill(UNSET, start, start + movers.length * others.length);

    const kinds = new Map<number, number>();
    let move = 0;
    movers.forEach((side, rank) => {
      for (let pit = 0; pit < PIT_COUNT; pit++) {
        if (stonesAt(side, pit) === 0) continue;
        const sowing = sowingAt(pit, stonesAt(side, pit));
        const after = side + SOWINGS[sowing]!;
        const last = SOWINGS[sowing + 3]!;
        const alone = last < STORE && stonesAt(after, last) === 1;
        const kind = sowing + Number(alone);
        if (!kinds.has(kind)) {
          kinds.set(kind, kinds.size * others.length * 2);
          this.noteEffects(kinds.get(kind)!, rules, others, sowing, after, alone);
        }
        // After a bonus turn the mover's side picks the row, and otherwise the column.
        const rowLength = sideCount(otherStones + stonesOf(SOWINGS[sowing + 1]!));
        const offset = rankOf(after) * (last === STORE ? rowLength : 1);
        this.moves[move + ENTRY] = start + rank * others.length;
        this.moves[move + EFFECTS] = kinds.get(kind)!;
        this.moves[move + OFFSET] = offset;
        if (alone)
          this.moves[move + STEAL_OFFSET] = rankOf(after - (1 << (last * PIT_BITS))) - offset;
        this.moves[move + SIGN] = last === STORE ? 1 : -1;
        move += MOVE_SIZE;
      }
      this.firstMoves[rank + 1] = move;
    });
  }

  /** Fills a rectangle of ranks. Every position that its moves lead to must be filled already. */
  fill(moverFrom: number, moverTo: number, otherFrom: number, otherTo: number): void {
    const { gains, moves, effects } = this;
    const end = this.firstMoves[moverTo]!;
    for (let move = this.firstMoves[moverFrom]!; move < end; move += MOVE_SIZE) {
      const row = moves[move + ENTRY]!;
      const kind = moves[move + EFFECTS]!;
      const offset = moves[move + OFFSET]!;
      const stealOffset = moves[move + STEAL_OFFSET]!;
      const sign = moves[move + SIGN]!;
      for (let other = otherFrom; other < otherTo; other++) {
        const at = (kind + (other << 1)) | 0;
        const effect = effects[at + 1]!;
        const next = (effects[at]! + offset + (stealOffset & -(effect & 1))) | 0;
        const entry = (row + other) | 0;
        const best = gains[entry]!;
        const excess = ((effect >> 1) + Math.imul(sign, gains[next]!) - best) | 0;
        // The larger of the two, without a branch that no processor could predict.
        gains[entry] = best + (excess & ~(excess >> 31));
      }
    }
  }

  private noteEffects(
    from: number,
    { emptyCapture }: Rules,
    others: Int32Array,
    sowing: number,
    after: number,
    alone: boolean,
  ): void {
    const last = SOWINGS[sowing + 3]!;
    const opposite = PIT_COUNT - 1 - last;
    const mine = firstLike(after);
    const mineAfterSteal = mine - firstLike(1);
    for (let rank = 0; rank < others.length; rank++) {
      const theirs = others[rank]! + SOWINGS[sowing + 1]!;
      const stolen = alone ? stonesAt(theirs, opposite) : 0;
      const at = from + rank * 2;
      if (stolen > 0 || (alone && emptyCapture)) {
        this.effects[at] = endgameIndex(theirs - (stolen << (opposite * PIT_BITS)), mineAfterSteal);
        this.effects[at + 1] = (SOWINGS[sowing + 2]! + stolen + 1) * 2 + 1;
      } else {
        this.effects[at] = last === STORE ? endgameIndex(mine, theirs) : endgameIndex(theirs, mine);
        this.effects[at + 1] = SOWINGS[sowing + 2]! * 2;
      }
    }
  }
}
