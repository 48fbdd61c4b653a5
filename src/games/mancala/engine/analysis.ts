// Analyses a position within a budget: proofs where they come in time, and estimates for the rest.
import { isOver, stonesInPlay } from '../rules/position.js';
import { analyseOpening } from './even-opening.js';
import { leadOf } from './options.js';
import type { Candidate, RootSearch } from './root-search.js';
import type { Analysis, AnalysisRequest } from './service.js';
import type { Solver } from './solver.js';
import { until, type Work } from './work.js';

/** The share of a budget that a proof may use before the rest goes to estimates. */
export const PROOF_SHARE = 0.8;
/** How many more stones leave the pits in each round of estimates. */
const REACH_STEP = 2;
/** The line goes past the mover's turn only while that is cheap. */
const LINE_NODES = 10_000;
const LINE_LENGTH = 12;

/** What to find out, and how long to try. */
export interface AnalysisGoal extends Pick<
  AnalysisRequest,
  'position' | 'bestOnly' | 'alsoPit' | 'isOpening'
> {
  /** The share of the budget used so far; at 1 the answer is due. Without it, all is proven. */
  readonly spent?: () => number;
  /** How much of the line is wanted: by default, as much as comes cheaply. */
  readonly line?: 'move' | 'turn' | 'long';
  /** Is given the exact search, whose bounds show its progress. */
  readonly watch?: (search: RootSearch) => void;
}

function isExact({ lower, upper }: Candidate): boolean {
  return lower === upper;
}

function isAsked({ bestOnly, alsoPit }: AnalysisGoal, pit: number): boolean {
  return !bestOnly || pit === alsoPit;
}

/** Settles the pits that were asked for, and returns the best. */
function* answer(search: RootSearch, question: AnalysisGoal): Work<Candidate> {
  const best = yield* search.best();
  for (const candidate of search.candidates) {
    if (isAsked(question, candidate.pit)) yield* search.settle(candidate);
  }
  return best;
}

function clampGuess(candidate: Candidate, guess: number): void {
  candidate.guess = Math.max(candidate.lower, Math.min(candidate.upper, guess));
}

/** Improves the guesses of an unfinished search, looking further each round until time is up. */
function* refineGuesses(solver: Solver, exact: RootSearch, isSpent: () => boolean): Work<void> {
  const { position } = exact;
  for (let reach = 0; reach < stonesInPlay(position); reach += REACH_STEP) {
    const round = solver.estimate(position, reach);
    const gains = new Map<Candidate, number>();
    for (const candidate of exact.candidates.filter((each) => !isExact(each))) {
      const twin = round.candidates.find(({ pit }) => pit === candidate.pit)!;
      twin.guess = candidate.guess;
      // The first round searches one move deep, and is always finished.
      yield* until(round.settle(twin), () => reach > 0 && isSpent());
      if (!isExact(twin)) return;
      gains.set(candidate, twin.lower);
    }
    for (const [candidate, gain] of gains) candidate.guess = gain;
    if (isSpent()) return;
  }
}

/** The best-looking move of an unfinished search; among equals, the one proven to gain most. */
function likeliest({ candidates }: RootSearch): Candidate {
  for (const candidate of candidates) clampGuess(candidate, candidate.guess);
  return candidates.toSorted((a, b) => b.guess - a.guess || b.lower - a.lower)[0]!;
}

/** Best play that starts with `first`; `proven` says whether all of the mover's turn is. */
function* lineFrom(
  solver: Solver,
  first: Candidate,
  { line: wanted = 'long', spent = () => 0 }: AnalysisGoal,
): Work<{ line: number[]; proven: boolean }> {
  const line = [first.pit];
  let proven = isExact(first);
  let move = first;
  const proveNext = (search: RootSearch, isSpent: () => boolean): Work<Candidate | undefined> =>
    until(search.firstToReach(move.sign * (move.lower - move.gain)), isSpent);

  while (wanted !== 'move' && move.sign > 0) {
    const search = solver.search(move.after);
    const next: Candidate | undefined = proven
      ? yield* proveNext(search, () => spent() >= 1)
      : undefined;
    proven = next !== undefined;
    move = next ?? likeliest(search);
    line.push(move.pit);
  }
  const nodeLimit = solver.nodes + LINE_NODES;
  const isSpent = (): boolean => solver.nodes >= nodeLimit || spent() >= 1;
  while (wanted === 'long' && proven && line.length < LINE_LENGTH && !isOver(move.after)) {
    const next = yield* proveNext(solver.search(move.after), isSpent);
    if (!next) break;
    move = next;
    line.push(move.pit);
  }
  return { line, proven };
}

export function* analyse(solver: Solver, question: AnalysisGoal): Work<Analysis> {
  const { position, spent = () => 0 } = question;
  if (question.isOpening)
    return yield* analyseOpening(solver, position, (pit) => isAsked(question, pit), spent);
  const search = solver.search(position);
  question.watch?.(search);
  const provenBest = yield* until(answer(search, question), () => spent() >= PROOF_SHARE);
  if (!provenBest) yield* refineGuesses(solver, search, () => spent() >= 1);
  const guessedBest = likeliest(search);
  const best = provenBest ?? guessedBest;
  const { line, proven } = yield* lineFrom(solver, best, question);
  const shown = search.candidates.filter((each) => each === best || isAsked(question, each.pit));
  const valueOf = ({ guess }: Candidate): number => leadOf(position) + guess;
  return {
    value: valueOf(best),
    best: best.pit,
    proven: proven && provenBest !== undefined,
    pits: Object.fromEntries(shown.map((each) => [each.pit, valueOf(each)])),
    provenPits: shown
      .filter(isExact)
      .map(({ pit }) => pit)
      .sort((a, b) => a - b),
    line,
  };
}
