// The `perfect` level: exact while it can win or draw, and hard to beat when it cannot.
import { legalPits, stonesInPlay, type Position } from '../rules/position.js';
import { DEFAULT_RULES } from '../rules/rules.js';
import { analyse, PROOF_SHARE } from './analysis.js';
import { isBookRules } from './book.js';
import { hardDefences } from './defence.js';
import { diceAt, pick } from './levels.js';
import { leadOf } from './options.js';
import type { Candidate, RootSearch } from './root-search.js';
import type { ChosenMove } from './service.js';
import type { Solver } from './solver.js';
import { until, type Work } from './work.js';

/** The time in which `perfect` means to reply to a person. */
export const REPLY_MS = 1800;
/** With this many stones in play or fewer, a proof takes seconds at most under any rules. */
const ALWAYS_PROVEN_STONES = 36;
/** About what a desktop computer searches in `REPLY_MS`. */
const REPLY_NODES = 2_000_000;

/** A pit that wins, or else one that draws. That is far quicker to prove than by how much. */
export function* savingPit(search: RootSearch): Work<Candidate | undefined> {
  const toDraw = -leadOf(search.position);
  if (search.range.lower < 0) yield* search.firstToReach(toDraw);
  if (search.range.lower === 0) yield* search.firstToReach(toDraw + 1);
  return search.range.lower < 0 ? undefined : safest(search);
}

/** The pit that is proven to gain the most. */
function safest({ candidates }: RootSearch): Candidate {
  return candidates.toSorted((a, b) => b.lower - a.lower)[0]!;
}

/**
 * The moves that `perfect` chooses from by lot: a best one if it wins, and otherwise the hardest to
 * answer of those that draw, or of all if none does. Once `spent` reaches 1 it takes a move that is
 * proven not to lose, or failing that an estimate.
 */
export function* perfectChoices(
  solver: Solver,
  position: Position,
  spent: () => number = () => 0,
): Work<ChosenMove[]> {
  const pits = legalPits(position);
  if (pits.length === 1) return [{ pit: pits[0]!, proven: true }];
  const isSpent = (): boolean => spent() >= 1;
  const search = solver.search(position);
  yield* until(savingPit(search), () => spent() >= PROOF_SHARE);
  if (search.range.upper < 0) {
    const defences = yield* hardDefences(position, pits, solver.rules, isSpent);
    return defences.map((pit) => ({ pit, lost: true }));
  }
  if (search.range.lower === 0 && search.range.upper === 0) {
    const toDraw = -leadOf(position);
    yield* until(search.testAll(toDraw), () => spent() >= PROOF_SHARE);
    const drawing = search.candidates.filter(({ lower }) => lower === toDraw).map(({ pit }) => pit);
    const defences = yield* hardDefences(position, drawing, solver.rules, isSpent);
    return defences.map((pit) => ({ pit, proven: true }));
  }
  if (search.range.lower >= 0) {
    const best = yield* until(search.best(), isSpent);
    return [{ pit: (best ?? safest(search)).pit, proven: best !== undefined }];
  }
  const question = { position, bestOnly: true, line: 'move', spent } as const;
  const { best, proven } = yield* analyse(solver, question);
  return [{ pit: best, proven }];
}

export function chooseBySeed(
  choices: readonly ChosenMove[],
  position: Position,
  seed: string,
): ChosenMove {
  return pick(choices, diceAt(position, seed));
}

/** `perfect`'s move. It may not be the best in a lost position, so hints must use `analyse`. */
export function* perfectMove(
  solver: Solver,
  position: Position,
  seed: string,
  spent?: () => number,
): Work<ChosenMove> {
  return chooseBySeed(yield* perfectChoices(solver, position, spent), position, seed);
}

/**
 * The move for a command, which must not depend on the clock or on earlier questions. It rests on a
 * proof in any game of the default rules; elsewhere on what a fresh search finds in `REPLY_NODES`.
 */
export function* patientMove(solver: Solver, position: Position, seed: string): Work<ChosenMove> {
  const provable = isBookRules(solver.rules) ? DEFAULT_RULES.stones * 12 : ALWAYS_PROVEN_STONES;
  if (stonesInPlay(position) <= provable) return yield* perfectMove(solver, position, seed);
  yield* solver.warmUp();
  solver.forget();
  const nodesBefore = solver.nodes;
  const spent = (): number => (solver.nodes - nodesBefore) / REPLY_NODES;
  return yield* perfectMove(solver, position, seed, spent);
}
