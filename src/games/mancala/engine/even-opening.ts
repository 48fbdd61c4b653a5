// The first turn under the pie rule. The opponent takes the better side, so the evenest turn is best.
import { isOver, stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { lookAhead } from './lookahead.js';
import { leadOf, optionsOf, type Option } from './options.js';
import type { RootSearch } from './root-search.js';
import type { Analysis } from './service.js';
import type { Solver } from './solver.js';
import { until, type Work } from './work.js';

/** An avalanche's bonus moves make tens of thousands of turns. The shortest are looked at. */
const MOST_TURNS_A_PIT = 300;
const FIRST_LOOK_DEPTH = 3;
/** How many more stones leave the pits in each look. */
const REACH_STEP = 4;
/** Once a look would stop with no more stones than this in play, a proof costs about as much. */
const PROOF_STONES = 18;
/** Each look that a turn has had counts as this many stones against it, so that looks are shared out. */
const LOOK_COST = 0.75;
/** How far off a guess may be, for each stone that its look left in play. */
const DOUBT_A_STONE = 0.1;

/** One whole first turn, and what is known of the value that it leaves the second player. */
class Opening {
  looks = 0;
  guess: number;
  private search: RootSearch | undefined;

  constructor(
    readonly pits: readonly number[],
    private readonly after: Position,
    rules: Rules,
  ) {
    this.guess = isOver(after)
      ? leadOf(after)
      : Math.max(...lookAhead(after, rules, FIRST_LOOK_DEPTH).map(({ value }) => value));
  }

  get isExact(): boolean {
    return this.range.lower === this.range.upper;
  }

  /** How far from level it leaves the game. */
  get margin(): number {
    const { lower, upper } = this.range;
    return Math.abs(Math.max(lower, Math.min(upper, this.guess)));
  }

  get leastMargin(): number {
    return Math.max(0, this.range.lower, -this.range.upper);
  }

  get doubt(): number {
    return this.isExact ? 0 : DOUBT_A_STONE * (stonesInPlay(this.after) - this.reach);
  }

  /** Looks further than before. A proof stops on finding that the margin is at least `toBeat`. */
  *look(solver: Solver, toBeat: number): Work<void> {
    const { after, search, reach } = this;
    const lead = leadOf(after);
    if (!search) {
      this.search = solver.search(after);
      this.guess = lead + Math.max(...this.search.candidates.map(({ guess }) => guess));
    } else if (stonesInPlay(after) - reach > PROOF_STONES + REACH_STEP) {
      this.guess = lead + (yield* solver.estimate(after, reach + REACH_STEP).best()).lower;
    } else {
      if (toBeat < Infinity)
        yield* search.firstToReach((this.guess < 0 ? 1 - toBeat : toBeat) - lead);
      if (this.leastMargin < toBeat) yield* search.best();
    }
    this.looks++;
    yield;
  }

  private get reach(): number {
    return this.looks * REACH_STEP;
  }

  private get range(): { lower: number; upper: number } {
    if (isOver(this.after)) return { lower: this.guess, upper: this.guess };
    return this.search?.range ?? { lower: -Infinity, upper: Infinity };
  }
}

/** The whole turns that begin with one move, and whether those are all. */
function* openingsFrom(first: Option, rules: Rules): Work<{ found: Opening[]; areAll: boolean }> {
  const found: Opening[] = [];
  const lines = [{ pits: [first.pit], ...first }];
  for (const { pits, after, sign } of lines) {
    if (found.length === MOST_TURNS_A_PIT) return { found, areAll: false };
    if (sign < 0 || isOver(after)) found.push(new Opening(pits, after, rules));
    else
      lines.push(
        ...optionsOf(after, rules).map((next) => ({ pits: [...pits, next.pit], ...next })),
      );
    yield;
  }
  return { found, areAll: true };
}

function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

function evenest(openings: readonly Opening[]): Opening {
  return least(openings, ({ margin, doubt }) => margin + doubt)!;
}

/** Takes one more look where it may help most. False once the evenest is proven. */
function* narrow(solver: Solver, openings: readonly Opening[]): Work<boolean> {
  const toBeat = Math.min(...openings.filter(({ isExact }) => isExact).map(({ margin }) => margin));
  const rivals = openings.filter(({ leastMargin }) => leastMargin < toBeat);
  const next = least(rivals, ({ margin, looks }) => margin + LOOK_COST * looks);
  if (next) yield* next.look(solver, toBeat);
  return next !== undefined;
}

function* narrowAll(solver: Solver, groups: readonly (readonly Opening[])[]): Work<true> {
  for (let isOpen = true; isOpen;) {
    isOpen = false;
    for (const group of groups) isOpen = (yield* narrow(solver, group)) || isOpen;
  }
  return true;
}

/**
 * Analyses a position in the first turn. A pit's value is that of the evenest turn that begins with
 * it, once the opponent has chosen a side: never above zero.
 */
export function* analyseOpening(
  solver: Solver,
  position: Position,
  isAsked: (pit: number) => boolean,
  spent: () => number,
): Work<Analysis> {
  const byPit = [];
  for (const option of optionsOf(position, solver.rules))
    byPit.push({ pit: option.pit, ...(yield* openingsFrom(option, solver.rules)) });
  const all = {
    found: byPit.flatMap(({ found }) => found),
    areAll: byPit.every(({ areAll }) => areAll),
  };
  const groups = [all, ...byPit.filter(({ pit }) => isAsked(pit))];
  const narrowing = narrowAll(
    solver,
    groups.map(({ found }) => found),
  );
  const isDone = yield* until(narrowing, () => spent() >= 1);
  const picks = groups.map(({ found }) => evenest(found));
  const best = picks[0]!;
  return {
    value: 0 - best.margin,
    best: best.pits[0]!,
    proven: !!isDone && groups.every(({ areAll }, index) => areAll || picks[index]!.margin === 0),
    pits: Object.fromEntries(picks.toReversed().map(({ pits, margin }) => [pits[0], 0 - margin])),
    line: best.pits,
  };
}
