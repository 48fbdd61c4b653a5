// The defences of a lost or drawn position that a person is likeliest to go wrong against.
//
// It is an expectimax against every kind of person in `rules-of-thumb.ts` at once. Each kind keeps
// to its rule along a line, and a defence is worth the mean of its chances against them.
// It uses no table and no book, so its answer follows from the position and the rules alone.
import { isOver, stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { lookAhead, type PitGuess } from './lookahead.js';
import { leadOf, optionsOf, type Option } from './options.js';
import { forEveryone, likelyChoices, type ByPerson } from './rules-of-thumb.js';
import { until, type Work } from './work.js';

/** How many of the person's turns a line lasts. */
const TURNS = 4;
/** For how many of its own turns the defender compares moves, in each round of the search. */
const CHOOSING_TURNS = [1, 2];
/** After its first turn it compares only this many, the best-looking. */
const LATER_CHOICES = 3;
/** How far it looks to rank its own moves, and to value the end of a line. */
const SOWINGS = 6;
/** A lead at which the person has plainly gone wrong, and a line ends. */
const CLEAR_LEAD = 5;
/** The share of people who must come to a position for it to be looked at, followed, or chosen in. */
const [LOOKED_AT, FOLLOWED, CHOSEN_IN] = [0.015, 0.04, 0.1];
/** Avoids dividing by zero for a kind of person whose choices were all too rare to look at. */
const EPSILON = 1e-6;
const MOST_VISITS = 8000;
const VISITS_A_SLICE = 32;

/** A defence is kept if its chance is this share of the best one's. */
const GOOD_ENOUGH = 0.85;
/** With this many stones in play more are kept, so that no winning line can be learnt by heart. */
const [VARIED_STONES, GOOD_ENOUGH_IN_OPENING] = [44, 0.5];
const MOST_DEFENCES = 4;

/** A position of the search, and what has been worked out about it. */
interface SearchNode {
  readonly position: Position;
  options?: readonly Option[];
  /** At the defender's turn: its pits, the best-looking first. */
  guesses?: readonly PitGuess[];
  /** At the person's turn: who chooses each option. */
  choices?: readonly ByPerson[];
}

function meanOf(values: ByPerson): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function productOf(a: ByPerson, b: ByPerson): ByPerson {
  return a.map((value, person) => value * b[person]!);
}

class DefenceSearch {
  visits = 0;
  private choosingTurns = 0;
  private readonly nodes = new Map<string, SearchNode>();
  /** How far off a guessed lead may be: the fuller the board, the further. */
  private readonly doubt: number;

  constructor(
    private readonly root: Position,
    private readonly pits: readonly number[],
    private readonly rules: Rules,
  ) {
    this.doubt = 1 + stonesInPlay(root) / 16;
  }

  /** Each pit's chance of saving the game, from a short look that assumes the best replies. */
  withoutSearch(): PitGuess[] {
    return this.guessesAt(this.nodeOf(this.root))
      .filter(({ pit }) => this.pits.includes(pit))
      .map(({ pit, value }) => ({
        pit,
        value: this.chanceAt(value),
      }));
  }

  /** Each pit's chance of saving the game. */
  *round(choosingTurns: number): Work<PitGuess[]> {
    this.choosingTurns = choosingTurns;
    const chances: PitGuess[] = [];
    for (const { pit, after } of this.optionsAt(this.nodeOf(this.root))) {
      if (!this.pits.includes(pit)) continue;
      chances.push({ pit, value: meanOf(yield* this.chances(after, 0, forEveryone(1))) });
    }
    return chances;
  }

  /** The chance against each kind, after `turn` of their turns. `reach` is how often each gets here. */
  private *chances(position: Position, turn: number, reach: ByPerson): Work<ByPerson> {
    if (isOver(position)) return forEveryone(this.chanceAt(leadOf(position, this.root.turn)));
    if (++this.visits % VISITS_A_SLICE === 0) yield;
    const node = this.nodeOf(position);
    return position.turn === this.root.turn
      ? yield* this.atOwnTurn(node, turn, reach)
      : yield* this.atPersonsTurn(node, turn, reach);
  }

  private *atOwnTurn(node: SearchNode, turn: number, reach: ByPerson): Work<ByPerson> {
    let options = this.optionsAt(node);
    if (turn > 0) {
      const guesses = this.guessesAt(node);
      const [lead, share] = [guesses[0]!.value, meanOf(reach)];
      if (lead >= CLEAR_LEAD || turn >= TURNS || share < FOLLOWED)
        return forEveryone(this.chanceAt(lead));
      const isChoosing = turn < this.choosingTurns && share >= CHOSEN_IN;
      options = guesses
        .slice(0, isChoosing ? LATER_CHOICES : 1)
        .map((guess) => options.find(({ pit }) => pit === guess.pit)!);
    }
    let best = { chances: forEveryone(0), worth: -1 };
    for (const { after } of options) {
      const chances = yield* this.chances(after, turn, reach);
      const worth = meanOf(productOf(chances, reach));
      if (worth > best.worth) best = { chances, worth };
    }
    return best.chances;
  }

  private *atPersonsTurn(node: SearchNode, turn: number, reach: ByPerson): Work<ByPerson> {
    const options = this.optionsAt(node);
    const choices = (node.choices ??= likelyChoices(node.position, options, this.rules));
    const reaches = choices.map((choice) => productOf(choice, reach));
    const least = Math.min(LOOKED_AT, Math.max(...reaches.map(meanOf)));
    const [sums, weights] = [[...forEveryone(0)], [...forEveryone(0)]];
    for (const [at, { after, sign }] of options.entries()) {
      if (meanOf(reaches[at]!) < least) continue;
      const chances = yield* this.chances(after, sign > 0 ? turn : turn + 1, reaches[at]!);
      choices[at]!.forEach((choice, person) => {
        sums[person]! += (choice + EPSILON) * chances[person]!;
        weights[person]! += choice + EPSILON;
      });
    }
    return sums.map((sum, person) => sum / weights[person]!);
  }

  private chanceAt(lead: number): number {
    return 1 / (1 + Math.exp(-lead / this.doubt));
  }

  private nodeOf(position: Position): SearchNode {
    const key = `${position.holes.join()} ${position.turn}`;
    if (!this.nodes.has(key)) this.nodes.set(key, { position });
    return this.nodes.get(key)!;
  }

  private optionsAt(node: SearchNode): readonly Option[] {
    return (node.options ??= optionsOf(node.position, this.rules));
  }

  private guessesAt(node: SearchNode): readonly PitGuess[] {
    return (node.guesses ??= bestFirst(lookAhead(node.position, this.rules, SOWINGS)));
  }
}

function bestFirst(guesses: readonly PitGuess[]): PitGuess[] {
  return guesses.toSorted((a, b) => b.value - a.value || b.pit - a.pit);
}

/** Those of `pits` that are worth a try, hardest first. Once `isSpent`, those found so far. */
export function* hardDefences(
  position: Position,
  pits: readonly number[],
  rules: Rules,
  isSpent: () => boolean = () => false,
): Work<number[]> {
  if (pits.length === 1) return [...pits];
  const search = new DefenceSearch(position, pits, rules);
  let chances = search.withoutSearch();
  for (const turns of CHOOSING_TURNS) {
    const found = yield* until(search.round(turns), () => search.visits > MOST_VISITS || isSpent());
    if (!found) break;
    chances = bestFirst(found);
  }
  const share = stonesInPlay(position) >= VARIED_STONES ? GOOD_ENOUGH_IN_OPENING : GOOD_ENOUGH;
  return chances
    .filter(({ value }) => value >= share * chances[0]!.value)
    .slice(0, MOST_DEFENCES)
    .map(({ pit }) => pit);
}
