// The solver: the tables, the book and the provers of one set of rules.
import { stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { bookKey, isBookRules, positionOfKey, type Book } from './book.js';
import { boundsBytes, BoundsTable, hashOf, MIN_MEGABYTES, PINNED } from './bounds-table.js';
import { positionsUpTo } from './endgame-index.js';
import { EndgameTable, type LayerCache } from './endgame.js';
import { packSide } from './packed.js';
import { Prover } from './prover.js';
import { RootSearch } from './root-search.js';
import type { Work } from './work.js';

export interface TableSizes {
  /** The endgame table's reach: 12 stones take 3 MB, 16 take 30 MB and 20 take 226 MB. */
  readonly endgameStones: number;
  /** The size of the bounds table: a power of two, 8 or more. */
  readonly boundsMegabytes: number;
}

/** The sizes for Node, for browsers, for small devices, and for tests. */
export const TABLE_SIZES = {
  large: { endgameStones: 20, boundsMegabytes: 64 },
  browser: { endgameStones: 19, boundsMegabytes: 32 },
  medium: { endgameStones: 17, boundsMegabytes: 16 },
  small: { endgameStones: 14, boundsMegabytes: 16 },
} as const satisfies Record<string, TableSizes>;

export interface TableMemory {
  readonly gains: ArrayBufferLike;
  readonly bounds: ArrayBufferLike;
}

/** Empty tables, in plain or in shared memory. */
export function tableMemory(
  { endgameStones, boundsMegabytes }: TableSizes,
  Memory: new (bytes: number) => ArrayBufferLike,
): TableMemory {
  return {
    gains: new Memory(positionsUpTo(endgameStones)),
    bounds: new Memory(boundsBytes(boundsMegabytes)),
  };
}

/** A solver's memory. It costs nothing until it is written to, and a later solver can reuse it. */
export class SolverTables {
  readonly gains: Int8Array;
  readonly proofs: BoundsTable;
  readonly estimates = new BoundsTable(new ArrayBuffer(boundsBytes(MIN_MEGABYTES)));

  constructor(source: TableSizes | TableMemory) {
    const { gains, bounds } = 'gains' in source ? source : tableMemory(source, ArrayBuffer);
    this.gains = new Int8Array(gains);
    this.proofs = new BoundsTable(bounds);
  }

  endgameFor(rules: Rules, cache?: LayerCache): EndgameTable {
    return new EndgameTable(rules, this.gains, cache);
  }
}

export interface SolverExtras {
  readonly book?: Book | undefined;
  readonly cache?: LayerCache | undefined;
}

/** Solves one position at a time, and gets quicker as it goes. */
export class Solver {
  readonly endgame: EndgameTable;
  /** While the endgame table is incomplete, it gets this many slices for each slice of search. */
  buildShare = 4;
  protected readonly prover: Prover;
  private readonly estimator: Prover;
  private book: Book | undefined;

  constructor(
    readonly rules: Rules,
    tables: SolverTables,
    { book, cache }: SolverExtras = {},
  ) {
    tables.proofs.clear();
    this.endgame = tables.endgameFor(rules, cache);
    this.prover = new Prover(rules, tables.proofs, this.endgame);
    this.estimator = new Prover(rules, tables.estimates, this.endgame);
    if (book) this.useBook(book);
  }

  get nodes(): number {
    return this.prover.nodes + this.estimator.nodes;
  }

  useBook(book: Book): void {
    if (!isBookRules(this.rules)) return;
    this.book = book;
    for (const [key, { gain }] of book) {
      const position = positionOfKey(key);
      const own = packSide(position.holes, 0);
      const hash = hashOf(own, packSide(position.holes, 7));
      this.prover.bounds.store(own, hash, stonesInPlay(position), gain, gain, PINNED);
    }
  }

  /** Forgets every search so far, so that the next one runs the same way each time. */
  forget(): void {
    this.prover.bounds.clear();
    if (this.book) this.useBook(this.book);
  }

  /** Stops whatever other threads still do for a search that was dropped. This solver has none. */
  stopHelpers(): void {}

  /** Builds the whole endgame table now. Otherwise it grows as searches turn out to need it. */
  *warmUp(): Work<void> {
    while (!this.endgame.isComplete) yield this.endgame.growALittle();
  }

  /** An exact search of a position that is not over. */
  search(position: Position): RootSearch {
    return new RootSearch(position, this.rules, {
      lookUp: (known) => this.book?.get(bookKey(known)),
      prove: (asked, target) => this.prove(asked, target),
    });
  }

  /** A search that looks only until `reach` more stones have left the pits, and there guesses. */
  estimate(position: Position, reach: number): RootSearch {
    this.estimator.bounds.clear();
    this.estimator.horizon = stonesInPlay(position) - reach;
    return new RootSearch(position, this.rules, {
      lookUp: () => undefined,
      prove: (asked, target) => this.estimator.prove(asked, target),
    });
  }

  /** As `Prover.prove`, taking turns with the growth of the endgame table. */
  protected *prove(position: Position, target: number): Work<number> {
    const proof = this.prover.prove(position, target);
    for (;;) {
      const step = proof.next();
      if (step.done) return step.value;
      yield;
      for (let slice = 0; slice < this.buildShare && !this.endgame.isComplete; slice++) {
        yield this.endgame.growALittle();
      }
    }
  }
}
