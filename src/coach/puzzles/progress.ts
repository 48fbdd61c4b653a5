// How each puzzle went, and which one comes next.
import { difficultyOf, idOf, type Difficulty, type Puzzle, type Theme } from './puzzle.js';

/** Worst first. `tried` is unsolved; `solved` came after a mistake or help; `clean` needed neither. */
export const OUTCOMES = ['tried', 'solved', 'clean'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Outcomes = Readonly<Record<string, Outcome>>;

export interface Choice {
  readonly theme: Theme | 'any';
  readonly difficulty: Difficulty | 'any';
}

/** The outcomes after a mistake, a hint or a look at the answer. A solved puzzle stays solved. */
export function withSetback(outcomes: Outcomes, puzzle: Puzzle): Outcomes {
  return { [idOf(puzzle)]: 'tried', ...outcomes };
}

export function withSuccess(outcomes: Outcomes, puzzle: Puzzle): Outcomes {
  const earlier = outcomes[idOf(puzzle)] ?? 'clean';
  return { ...outcomes, [idOf(puzzle)]: earlier === 'tried' ? 'solved' : earlier };
}

export function mergeOutcomes(ours: Outcomes, theirs: Outcomes): Outcomes {
  const better = Object.entries(theirs).filter(
    ([id, outcome]) => OUTCOMES.indexOf(outcome) >= OUTCOMES.indexOf(ours[id] ?? 'tried'),
  );
  return { ...ours, ...Object.fromEntries(better) };
}

export function isSolved(outcomes: Outcomes, puzzle: Puzzle): boolean {
  return (outcomes[idOf(puzzle)] ?? 'tried') !== 'tried';
}

export function fits(puzzle: Puzzle, { theme, difficulty }: Choice): boolean {
  return (
    (theme === 'any' || theme === puzzle.theme) &&
    (difficulty === 'any' || difficulty === difficultyOf(puzzle))
  );
}

/** The first after `current`, going round: a new puzzle if there is one, else an unsolved one, else any. */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  outcomes: Outcomes,
  current?: Puzzle,
): Puzzle | undefined {
  const at = current ? puzzles.indexOf(current) : -1;
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return (
    others.find((puzzle) => outcomes[idOf(puzzle)] === undefined) ??
    others.find((puzzle) => !isSolved(outcomes, puzzle)) ??
    others[0] ??
    puzzles[0]
  );
}
