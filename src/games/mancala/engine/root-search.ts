// Finds the values of one position's pits by asking the prover yes-or-no questions (MTD(f)).
import { isOver, stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import type { Solution } from './book.js';
import { lookAhead } from './lookahead.js';
import { leadOf, optionAt, type Option } from './options.js';
import type { Work } from './work.js';

const ORDERING_DEPTH = 6;

export interface Oracle {
  /** As `Prover.prove`. */
  prove(position: Position, target: number): Work<number>;
  lookUp(position: Position): Solution | undefined;
}

export interface Candidate extends Option {
  lower: number;
  upper: number;
  /** Where the search for its gain starts. */
  guess: number;
}

/** A position's moves, likeliest first. The order depends on nothing but the pits and the rules. */
function candidatesOf(position: Position, rules: Rules): Candidate[] {
  const pitsOnly = { ...position, holes: position.holes.with(6, 0).with(13, 0) };
  return lookAhead(pitsOnly, rules, ORDERING_DEPTH)
    .sort((a, b) => b.value - a.value || b.pit - a.pit)
    .map(({ pit, value }) => {
      const option = optionAt(position, pit, rules);
      const stones = isOver(option.after) ? 0 : stonesInPlay(option.after);
      const guess = Math.round(value);
      return { ...option, lower: option.gain - stones, upper: option.gain + stones, guess };
    });
}

/** The search of one position that is not over. It can be dropped at any pause: its bounds hold. */
export class RootSearch {
  readonly candidates: readonly Candidate[];

  constructor(
    readonly position: Position,
    rules: Rules,
    private readonly oracle: Oracle,
  ) {
    this.candidates = candidatesOf(position, rules);
    const known = oracle.lookUp(position);
    for (const candidate of this.candidates) {
      const next = oracle.lookUp(candidate.after);
      if (known) candidate.upper = Math.min(candidate.upper, known.gain);
      if (known?.pit === candidate.pit) candidate.lower = known.gain;
      if (next) candidate.lower = candidate.upper = candidate.gain + candidate.sign * next.gain;
    }
    if (known) {
      const isBest = ({ pit }: Candidate): number => Number(pit === known.pit);
      this.candidates = this.candidates.toSorted((a, b) => isBest(b) - isBest(a));
    }
  }

  /** The least and the most that the position's value can be, from what is known so far. */
  get range(): { lower: number; upper: number } {
    const lead = leadOf(this.position);
    return {
      lower: lead + Math.max(...this.candidates.map(({ lower }) => lower)),
      upper: lead + Math.max(...this.candidates.map(({ upper }) => upper)),
    };
  }

  /** The first of the best moves, with its exact gain. */
  *best(): Work<Candidate> {
    const lead = leadOf(this.position);
    let guess = Math.max(...this.candidates.map((candidate) => candidate.guess));
    for (;;) {
      const { lower, upper } = this.range;
      if (lower === upper) return (yield* this.firstToReach(lower - lead))!;
      guess = Math.max(lower - lead + 1, Math.min(upper - lead, guess));
      yield* this.firstToReach(guess);
    }
  }

  *settle(candidate: Candidate): Work<void> {
    while (candidate.lower < candidate.upper) {
      const target = Math.max(candidate.lower + 1, Math.min(candidate.upper, candidate.guess));
      yield* this.test(candidate, target);
    }
  }

  *firstToReach(target: number): Work<Candidate | undefined> {
    for (const candidate of this.candidates) {
      yield* this.test(candidate, target);
      if (candidate.lower >= target) return candidate;
    }
    return undefined;
  }

  /** Finds out of every move whether it gains `target`. */
  *testAll(target: number): Work<void> {
    for (const candidate of this.candidates) yield* this.test(candidate, target);
  }

  private *test(candidate: Candidate, target: number): Work<void> {
    if (candidate.lower >= target || candidate.upper < target) return;
    const { after, gain, sign } = candidate;
    const rest = yield* this.oracle.prove(after, sign > 0 ? target - gain : 1 - (target - gain));
    const bound = gain + sign * rest;
    if (bound >= target) candidate.lower = bound;
    else candidate.upper = bound;
    yield;
  }
}
