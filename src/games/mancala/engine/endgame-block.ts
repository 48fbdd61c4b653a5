// Fills the endgame table's entries for one split of the stones between the two sides.
//
// A move does one thing to the mover's side and another to the other side, and a position's index
// is a sum of one part for each side. Both parts are worked out once a side, not once a position,
// which leaves a few additions and one read for each move of each position.
import type { Rules } from '../rules/rules.js';
import * as index from './endgame-index.js';
import * as kernels from './endgame-strip.js';
import * as packed from './packed.js';

const { endgameIndex, sideCount, sidesWith } = index;
const { keepBest, offerAlongRow, offerDownColumn, offerStealsAlongRow } = kernels;
const { moveInStrip, paddedMoves, paddedLength, STRIP } = kernels;
const { PIT_BITS, PIT_COUNT, SOWINGS, sowingAt, STORE, stonesAt, stonesOf } = packed;

/** The moves that sow alike and all end, or all do not end, alone in a pit of the mover's. */
interface Kind {
  readonly alone: boolean;
  /** The stones stored, apart from a steal. */
  readonly stored: number;
  /** 1 for a bonus turn, and otherwise -1. */
  readonly sign: number;
  /** What each step in the rank of the mover's side adds to the next position's index. */
  readonly stride: number;
  /** For each other side, its part of that index, and the stones that a steal takes, or 0. */
  readonly bases: Int32Array;
  readonly steals: Uint8Array;
}

/** A kind's moves in a strip of movers: each from `moveInStrip`. */
export interface KindInStrip {
  readonly kind: Kind;
  readonly plain: Int32Array;
  /** The same moves, where they steal. */
  readonly stealing: Int32Array;
}

/** The first side in rank order with as many stones as this one. */
function firstLike(side: number): number {
  return stonesOf(side) << ((PIT_COUNT - 1) * PIT_BITS);
}

function rankOf(side: number): number {
  return endgameIndex(0, side) - endgameIndex(0, firstLike(side));
}

/**
 * The positions with `ownStones` on the mover's side and `otherStones` on the other: a row for each
 * rank of the one, and a column for each of the other. An entry can be filled once every position
 * that its moves lead to is.
 */
export class Block {
  readonly rows: number;
  readonly columns: number;
  private readonly start: number;
  private readonly others: Int32Array;
  private readonly kinds = new Map<number, Kind>();
  /** For each row and pit: the kind of move, and the mover's rank after it, then after a steal. */
  private readonly moveKinds: (Kind | undefined)[] = [];
  private readonly ranks: Int32Array;
  private readonly stealRanks: Int32Array;

  constructor(
    private readonly gains: Int8Array,
    private readonly rules: Rules,
    ownStones: number,
    otherStones: number,
  ) {
    const movers = sidesWith(ownStones);
    this.others = sidesWith(otherStones);
    this.rows = movers.length;
    this.columns = this.others.length;
    this.start = endgameIndex(movers[0]!, this.others[0]!);
    this.ranks = new Int32Array(this.rows * PIT_COUNT);
    this.stealRanks = new Int32Array(this.rows * PIT_COUNT);
    for (const side of movers) {
      for (let pit = 0; pit < PIT_COUNT; pit++) this.addMove(side, pit);
    }
  }

  /** Fills a row, in the strip of columns that starts at `from`. */
  fillRow(row: number, from: number): void {
    const { gains } = this;
    const count = Math.min(STRIP, this.columns - from);
    for (let move = row * PIT_COUNT; move < (row + 1) * PIT_COUNT; move++) {
      const kind = this.moveKinds[move];
      if (!kind) continue;
      const { stored, sign, bases, steals } = kind;
      const offset = Math.imul(this.ranks[move]!, kind.stride);
      if (kind.alone) {
        offerStealsAlongRow(
          gains,
          bases,
          steals,
          from,
          count,
          offset,
          this.stealRanks[move]!,
          stored,
        );
      } else {
        offerAlongRow(gains, bases, from, count, offset, stored, sign);
      }
    }
    keepBest(gains, this.start + row * this.columns + from, 1, count);
  }

  /** The moves of the strip of rows that starts at `from`, by kind, for `fillColumn`. */
  movesOfStrip(from: number): KindInStrip[] {
    const byKind = new Map<Kind, { plain: number[]; stealing: number[] }>();
    for (let row = from; row < Math.min(from + STRIP, this.rows); row++) {
      for (let move = row * PIT_COUNT; move < (row + 1) * PIT_COUNT; move++) {
        const kind = this.moveKinds[move];
        if (!kind) continue;
        let moves = byKind.get(kind);
        if (!moves) byKind.set(kind, (moves = { plain: [], stealing: [] }));
        moves.plain.push(moveInStrip(this.ranks[move]!, row - from));
        if (kind.alone) moves.stealing.push(moveInStrip(this.stealRanks[move]!, row - from));
      }
    }
    return Array.from(byKind, ([kind, { plain, stealing }]) => ({
      kind,
      plain: paddedMoves(plain),
      stealing: paddedMoves(stealing),
    }));
  }

  /** Fills a column, in the strip of rows that starts at `from`. */
  fillColumn(column: number, from: number, strip: readonly KindInStrip[]): void {
    const { gains } = this;
    for (let each = 0; each < strip.length; each++) {
      const { kind, plain, stealing } = strip[each]!;
      const steal = kind.steals[column]!;
      const moves = steal > 0 ? stealing : plain;
      offerDownColumn(
        gains,
        moves,
        kind.bases[column]!,
        kind.stride,
        kind.stored + steal,
        kind.sign,
      );
    }
    const count = Math.min(STRIP, this.rows - from);
    keepBest(gains, this.start + from * this.columns + column, this.columns, count);
  }

  private addMove(side: number, pit: number): void {
    if (stonesAt(side, pit) === 0) return void this.moveKinds.push(undefined);
    const move = this.moveKinds.length;
    const sowing = sowingAt(pit, stonesAt(side, pit));
    const after = side + SOWINGS[sowing]!;
    const last = SOWINGS[sowing + 3]!;
    const alone = last < STORE && stonesAt(after, last) === 1;
    const key = sowing + Number(alone);
    let kind = this.kinds.get(key);
    if (!kind) this.kinds.set(key, (kind = this.kindOf(sowing, after, alone)));
    this.moveKinds.push(kind);
    this.ranks[move] = rankOf(after);
    if (alone) this.stealRanks[move] = rankOf(after - (1 << (last * PIT_BITS)));
  }

  private kindOf(sowing: number, after: number, alone: boolean): Kind {
    const { others } = this;
    const last = SOWINGS[sowing + 3]!;
    const opposite = PIT_COUNT - 1 - last;
    const given = SOWINGS[sowing + 1]!;
    const mine = firstLike(after);
    const mineAfterSteal = mine - firstLike(1);
    const bases = new Int32Array(paddedLength(others.length));
    const steals = new Uint8Array(bases.length);
    for (let column = 0; column < others.length; column++) {
      const theirs = others[column]! + given;
      const stolen = alone ? stonesAt(theirs, opposite) : 0;
      if (stolen > 0 || (alone && this.rules.emptyCapture)) {
        bases[column] = endgameIndex(theirs - (stolen << (opposite * PIT_BITS)), mineAfterSteal);
        steals[column] = stolen + 1;
      } else {
        bases[column] = last === STORE ? endgameIndex(mine, theirs) : endgameIndex(theirs, mine);
      }
    }
    // After a bonus turn the mover's side picks the row, and otherwise the column.
    const stride = last === STORE ? sideCount(stonesOf(others[0]! + given)) : 1;
    const sign = last === STORE ? 1 : -1;
    return { alone, stored: SOWINGS[sowing + 2]!, sign, stride, bases, steals };
  }
}
