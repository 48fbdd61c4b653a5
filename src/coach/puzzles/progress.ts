// How each puzzle went, and which one comes next.
import * as v from 'valibot';
import { later, type Collection } from '../../core/collection.js';
import { plainDocument } from '../../core/document.js';
import {
  DIFFICULTIES,
  difficultyOf,
  THEMES,
  type Difficulty,
  type Puzzle,
  type Theme,
} from './puzzle.js';

/** Worst first. `tried` is unsolved; `solved` came after a mistake or help; `clean` needed neither. */
export const OUTCOMES = ['tried', 'solved', 'clean'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Outcomes = Readonly<Record<string, Outcome>>;

export interface Choice {
  readonly theme: Theme | 'any';
  readonly difficulty: Difficulty | 'any';
}

/** The outcomes after a mistake, a hint or a look at the answer. A solved puzzle stays solved. */
export function withSetback(outcomes: Outcomes, id: string): Outcomes {
  return { [id]: 'tried', ...outcomes };
}

export function withSuccess(outcomes: Outcomes, id: string): Outcomes {
  const earlier = outcomes[id] ?? 'clean';
  return { ...outcomes, [id]: earlier === 'tried' ? 'solved' : earlier };
}

export function mergeOutcomes(ours: Outcomes, theirs: Outcomes): Outcomes {
  const better = Object.entries(theirs).filter(
    ([id, outcome]) => OUTCOMES.indexOf(outcome) >= OUTCOMES.indexOf(ours[id] ?? 'tried'),
  );
  return { ...ours, ...Object.fromEntries(better) };
}

export function isSolved(outcomes: Outcomes, id: string): boolean {
  return (outcomes[id] ?? 'tried') !== 'tried';
}

export function fits(puzzle: Puzzle, { theme, difficulty }: Choice): boolean {
  return (
    (theme === 'any' || theme === puzzle.theme) &&
    (difficulty === 'any' || difficulty === difficultyOf(puzzle))
  );
}

/** The first after `current`, going round: a new puzzle if there is one, else an unsolved one, else any. */
export function nextPuzzle<Each>(
  puzzles: readonly Each[],
  idOf: (puzzle: Each) => string,
  outcomes: Outcomes,
  current?: Each,
): Each | undefined {
  const at = current ? puzzles.indexOf(current) : -1;
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return (
    others.find((each) => outcomes[idOf(each)] === undefined) ??
    others.find((each) => !isSolved(outcomes, idOf(each))) ??
    others[0] ??
    puzzles[0]
  );
}

/** A choice that no longer exists costs none of the outcomes. */
const SHAPE = v.object({
  theme: v.fallback(v.picklist(['any', ...THEMES]), 'any'),
  difficulty: v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy'),
  difficulty2048: v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy'),
  outcomes: v.record(v.string(), v.picklist(OUTCOMES)),
});

export const NO_PUZZLE_PROGRESS = v.parse(SHAPE, { outcomes: {} });

/** The better outcome of each puzzle, and the later choice of what to practise. */
export const PUZZLE_PROGRESS: Collection<v.InferOutput<typeof SHAPE>> = {
  name: 'puzzles',
  scope: 'person',
  document: plainDocument('puzzle progress', SHAPE),
  merge(a, b) {
    const { value, changedAt } = later(a, b, (each) => JSON.stringify({ ...each, outcomes: 0 }));
    const outcomes = mergeOutcomes(a.value.outcomes, b.value.outcomes);
    return { value: { ...value, outcomes }, changedAt };
  },
  label: 'puzzle progress',
};
