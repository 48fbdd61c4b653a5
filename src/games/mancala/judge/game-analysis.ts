// What is known of each position of a Mancala game, and what each move lost by it.
import { frameAt } from '../../../core/timeline.js';
import { leadOf } from '../engine/options.js';
import type { Analysis } from '../engine/service.js';
import type { MancalaTimeline } from '../rules/game.js';
import { isOver, type Position } from '../rules/position.js';
import { pitsOf } from './turns.js';

/** Of moves that a short search finds 4 or 6 stones worse than the best, one in five loses nothing. */
const LEAST_ESTIMATED_LOSS = 8;

export interface PositionAnalysis extends Analysis {
  readonly isRough: boolean;
}

/** A move's worth and that of the best, for its player. */
export interface Loss {
  readonly value: number;
  readonly loss: number;
  readonly isProven: boolean;
  /** Estimates suggest this loss, but are not enough to accuse the player of it. */
  readonly suspected?: number;
}

export class GameAnalysis {
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  readonly pits: readonly number[];
  readonly found: (PositionAnalysis | undefined)[] = [];

  /** The first `opening` moves are valued by how even they leave the game. */
  constructor(
    timeline: MancalaTimeline,
    readonly opening: number,
  ) {
    this.pits = pitsOf(timeline.moves);
    this.positions = Array.from(
      { length: this.pits.length + 1 },
      (_, index) => frameAt(timeline, index).state,
    );
  }

  lossOf(index: number): Loss {
    const own = this.found[index]!;
    const worth = own.pits[this.pits[index]!]!;
    if (own.proven)
      return { value: own.value, loss: Math.max(0, own.value - worth), isProven: true };
    if (index < this.opening) return this.estimated(own, own.value, this.openingWorth(index));
    const forMover = (lead: number): number => this.turned(index, lead);
    const [before, after] = [this.provenLead(index), this.provenLead(index + 1)];
    if (before !== undefined && before === after)
      return { value: forMover(before), loss: 0, isProven: true };
    if (this.isBetweenEqualProofs(index))
      return { value: own.value, loss: 0, isProven: false, suspected: 0 };
    const value = before === undefined ? own.value : forMover(before);
    if (after !== undefined)
      return this.estimated(own, value, forMover(after), before !== undefined);
    // The next position's estimate is a second opinion. The one that is better for the mover
    // counts.
    const next = this.found[index + 1];
    const second =
      next &&
      (this.positions[index + 1]!.turn === this.positions[index]!.turn ? next.value : -next.value);
    return this.estimated(own, value, Math.max(worth, second ?? worth));
  }

  /** Turns South's lead into that of the mover at `index`, or back. */
  private turned(index: number, lead: number): number {
    return this.positions[index]!.turn === 'south' ? lead : 0 - lead;
  }

  private estimated(own: PositionAnalysis, value: number, worth: number, isExact = false): Loss {
    const loss = Math.max(0, value - worth);
    const isSure = isExact || (!own.isRough && loss >= LEAST_ESTIMATED_LOSS);
    return { value, loss: isSure ? loss : 0, isProven: false, ...(!isSure && { suspected: loss }) };
  }

  /**
   * An estimate may have missed the turn that was played, so the next position's analysis is
   * preferred.
   */
  private openingWorth(index: number): number {
    const next = this.found[index + 1];
    return next ? 0 - Math.abs(next.value) : this.found[index]!.pits[this.pits[index]!]!;
  }

  /** South's final lead from a position, where it or the one before is proven. */
  private provenLead(index: number): number | undefined {
    const position = this.positions[index]!;
    if (isOver(position)) return leadOf(position, 'south');
    const [own, previous] = [index, index - 1].map((at) =>
      at >= this.opening ? this.found[at] : undefined,
    );
    if (own?.proven) return this.turned(index, own.value);
    return previous?.proven
      ? this.turned(index - 1, previous.pits[this.pits[index - 1]!]!)
      : undefined;
  }

  private isBetweenEqualProofs(index: number): boolean {
    const leads = this.positions.map((_, at) => this.provenLead(at));
    const before = leads.slice(0, index + 1).findLast((lead) => lead !== undefined);
    return (
      before !== undefined && before === leads.slice(index + 1).find((lead) => lead !== undefined)
    );
  }
}
