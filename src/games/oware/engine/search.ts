// Oware's search: iterative deepening and principal variation search, guided by the network.
import { MAX_VALUE, type Network } from './network.js';
import type { PackedGame } from './packed-game.js';

/** The value of a game that is won now. Each move that the win is away takes 1 off. */
export const WON = 30_000;
/** No line goes further, so a game needs room for this many more boards. */
export const MAX_PLIES = 96;

const [EXACT, AT_LEAST, AT_MOST] = [1, 2, 3];
const NO_PIT = 7;
const VISITS_BETWEEN_CHECKS = 64;

/** Within this many moves of the horizon, a move is judged unsearched if its value is far from the window. */
const PRUNING_DEPTH = 4;
/** How far that is, for each move left. */
const PRUNING_MARGIN = 100;
/** A move is searched less deeply if it comes after this many, and again for each step that it looks worse. */
const [EARLY_MOVES, WORSE_STEP] = [2, 32];
const MAX_REDUCTION = 3;

export interface Limits {
  readonly depth?: number;
  /** Asked often, once the first depth is done. */
  readonly shouldStop?: (nodes: number) => boolean;
  /** Finds every pit's value, and not only the best one's. */
  readonly everyPit?: boolean;
  /** By pit, a whole number that is added to its value when the best is chosen. */
  readonly leanings?: readonly number[];
}

export interface Findings {
  /** Numbered from 0. */
  readonly best: number;
  readonly value: number;
  /** By pit, with `everyPit`. A pit that cannot be sown has none. */
  readonly values: readonly number[];
  readonly depth: number;
  readonly nodes: number;
}

/** The search saw the game's end. Its table and its cuts ignore repetition, so that is no proof. */
export function isDecided(value: number): boolean {
  return Math.abs(value) > MAX_VALUE;
}

export class Search {
  /** An entry is a check word, and then value, depth, bound and pit in another. */
  private readonly table: Int32Array;
  /** By ply, the pits to try: each its value after the move, times 8, plus its number. */
  private readonly moves = new Int32Array(6 * (MAX_PLIES + 1));
  private game!: PackedGame;
  /** Changes with each search, so that none reads what another stored, and answers repeat. */
  private salt = 0;
  private nodes = 0;
  private visits = 0;
  private shouldStop: Limits['shouldStop'];
  private isStopped = false;

  constructor(
    private readonly network: Network,
    tableBits = 20,
  ) {
    this.table = new Int32Array(2 << tableBits);
  }

  /** Searches a game that is not over. */
  run(game: PackedGame, limits: Limits): Findings {
    const { depth: maxDepth = MAX_PLIES, everyPit, leanings } = limits;
    this.game = game;
    this.salt = (this.salt + 0x9e3779b9) | 0;
    this.nodes = this.visits = 0;
    this.isStopped = false;
    this.shouldStop = undefined;
    const count = this.sortMoves(game.legalPits(), 0);
    const pits = Array.from(this.moves.subarray(0, count), (move) => move & 7);
    let findings!: Omit<Findings, 'nodes'>;
    for (let depth = 1; depth <= maxDepth && !this.isStopped; depth++) {
      const values: number[] = [];
      let top = -Infinity;
      for (const pit of pits.slice()) {
        const leaning = leanings?.[pit] ?? 0;
        const alpha = everyPit ? -WON : Math.min(Math.max(top - leaning, -WON), WON - 1);
        game.play(pit);
        let value = alpha + 1;
        if (alpha > -WON) value = -this.search(depth - 1, -alpha - 1, -alpha, 1);
        if (value > alpha) value = -this.search(depth - 1, -WON, -alpha, 1);
        game.undo();
        if (this.isStopped) break;
        values[pit] = value;
        if (value + leaning <= top) continue;
        top = value + leaning;
        pits.unshift(...pits.splice(pits.indexOf(pit), 1));
        // The last best pit is tried first, so a better one counts even if this depth is cut short.
        if (!everyPit) findings = { best: pit, value, values: [], depth };
      }
      if (everyPit && !this.isStopped)
        findings = { best: pits[0]!, value: values[pits[0]!]!, values, depth };
      if (everyPit ? findings.values.every(isDecided) : isDecided(findings.value)) break;
      this.shouldStop = limits.shouldStop;
    }
    return { ...findings, nodes: this.nodes };
  }

  /** The latest board's value without looking ahead. */
  private valueNow(ply: number): number {
    const { game } = this;
    this.nodes++;
    return game.isOver() ? game.outcome() * (WON - ply) : this.network.valueOf(game.words, game.at);
  }

  /** Lists the pits of a mask in `moves`, the most promising first, and returns how many. */
  private sortMoves(pits: number, ply: number): number {
    const { game, moves } = this;
    const first = 6 * ply;
    let count = 0;
    for (; pits !== 0; pits &= pits - 1) {
      const pit = 31 - Math.clz32(pits & -pits);
      game.play(pit);
      const move = (-this.valueNow(ply + 1) << 3) | pit;
      game.undo();
      let place = first + count++;
      for (; place > first && moves[place - 1]! < move; place--) moves[place] = moves[place - 1]!;
      moves[place] = move;
    }
    return count;
  }

  private searchLastMove(pits: number, beta: number, ply: number): number {
    const { game } = this;
    let best = -WON;
    for (; pits !== 0 && best < beta; pits &= pits - 1) {
      game.play(31 - Math.clz32(pits & -pits));
      best = Math.max(best, -this.valueNow(ply + 1));
      game.undo();
    }
    return best;
  }

  /** The value of one of `moves`, with no more search than it seems to deserve. */
  private tryMove(
    move: number,
    tried: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    const guess = move >> 3;
    const isPrincipal = beta - alpha > 1;
    const mayCut = !isDecided(alpha);
    const margin = PRUNING_MARGIN * (depth - 1);
    const isClear = guess - margin >= beta || guess + margin <= alpha;
    if (isDecided(guess) || (mayCut && !isPrincipal && depth <= PRUNING_DEPTH && isClear))
      return guess;

    const doubts = ((Math.max(0, alpha - guess) / WORSE_STEP) | 0) + Number(tried >= EARLY_MOVES);
    const reduction = mayCut && tried > 0 ? Math.min(MAX_REDUCTION, depth - 2, doubts) : 0;
    this.game.play(move & 7);
    let value = alpha + 1;
    if (reduction > 0) value = -this.search(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
    if (value > alpha && tried > 0 && isPrincipal)
      value = -this.search(depth - 1, -alpha - 1, -alpha, ply + 1);
    if (value > alpha) value = -this.search(depth - 1, -beta, -alpha, ply + 1);
    this.game.undo();
    return value;
  }

  private search(depth: number, alpha: number, beta: number, ply: number): number {
    const { game, table, moves } = this;
    if (depth <= 0 || ply >= MAX_PLIES - 1 || game.isOver()) return this.valueNow(ply);
    let pits = game.legalPits();
    const isForced = (pits & (pits - 1)) === 0;
    if (isForced) {
      game.play(31 - Math.clz32(pits));
      const value = -this.search(depth, -beta, -alpha, ply + 1);
      game.undo();
      return value;
    }
    if (depth === 1) return this.searchLastMove(pits, beta, ply);
    if (++this.visits % VISITS_BETWEEN_CHECKS === 0 && this.shouldStop?.(this.nodes))
      this.isStopped = true;
    if (this.isStopped) return 0;

    const slot = (game.hash >>> 1) & (table.length - 2);
    const check = game.secondHash() ^ this.salt;
    const isPrincipal = beta - alpha > 1;
    let bestPit = NO_PIT;
    if (table[slot] === check) {
      const entry = table[slot + 1]!;
      const bound = (entry >> 3) & 3;
      const known = entry >> 16;
      const value = isDecided(known) ? known - Math.sign(known) * ply : known;
      const settles = bound === EXACT || (bound === AT_LEAST ? value >= beta : value <= alpha);
      if (!isPrincipal && ((entry >> 5) & 0x7f) >= depth && settles) return value;
      if ((pits >> (entry & 7)) & 1) bestPit = entry & 7;
    }

    const floor = alpha;
    let best = -WON;
    let tried = 0;
    if (bestPit !== NO_PIT) {
      game.play(bestPit);
      best = -this.search(depth - 1, -beta, -alpha, ply + 1);
      game.undo();
      alpha = Math.max(alpha, best);
      pits ^= 1 << bestPit;
      tried++;
    }
    const count = alpha < beta ? this.sortMoves(pits, ply) : 0;
    for (let i = 0; i < count && alpha < beta; i++, tried++) {
      const move = moves[6 * ply + i]!;
      const value = this.tryMove(move, tried, depth, alpha, beta, ply);
      if (value <= best) continue;
      best = value;
      if (value > alpha) {
        alpha = value;
        bestPit = move & 7;
      }
    }
    if (this.isStopped) return 0;

    const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
    const kept = isDecided(best) ? best + Math.sign(best) * ply : best;
    table[slot] = check;
    table[slot + 1] = (kept << 16) | (depth << 5) | (bound << 3) | bestPit;
    return best;
  }
}
