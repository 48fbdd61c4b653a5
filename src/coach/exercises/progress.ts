// What a player has done in the exercises, as one stored collection, and which puzzle comes next.
import * as v from 'valibot';
import { byValue, higher, type Collection, type FormerKey } from '../../core/collection.js';
import { checkDocument, plainDocument } from '../../core/document.js';
import { ok } from '../../core/result.js';
import { wholeNumber } from '../../core/schema.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Worst first. `tried` is unsolved; `solved` came after a mistake or help; `clean` needed neither. */
const OUTCOMES = ['tried', 'solved', 'clean'] as const;
export type Outcome = (typeof OUTCOMES)[number];

// If a stored choice no longer exists, the outcomes are still read.
const THEME = v.fallback(v.string(), 'any');
const DIFFICULTY = v.fallback(v.picklist(['any', ...DIFFICULTIES]), 'easy');

/** Times are in milliseconds since 1970. */
const SHAPE = v.object({
  /** By the id of a puzzle or drill. */
  outcomes: v.record(v.string(), v.picklist(OUTCOMES)),
  /** By the id of a mistake that has been practised: its right answers in a row, and its last try. */
  cards: v.record(v.string(), v.object({ streak: wholeNumber(0), seenAt: v.number() })),
  /** By game, the kind of puzzle that was last chosen. */
  choices: v.record(
    v.string(),
    v.object({ theme: THEME, difficulty: DIFFICULTY, chosenAt: v.number() }),
  ),
});

export type Progress = v.InferOutput<typeof SHAPE>;
export type Outcomes = Readonly<Progress['outcomes']>;
export type PuzzleChoice = Omit<Progress['choices'][string], 'chosenAt'>;

export const NO_PROGRESS: Progress = { outcomes: {}, cards: {}, choices: {} };

function joined<Each>(
  ours: Record<string, Each>,
  theirs: Record<string, Each>,
  rankOf: (each: Each) => (number | string)[],
): Record<string, Each> {
  const kept = Object.entries(theirs).map(
    ([id, each]) => [id, higher(ours[id] ?? each, each, rankOf)] as const,
  );
  return { ...ours, ...Object.fromEntries(kept) };
}

/** The better outcome of each puzzle, the later try of each card, and the later choice. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  return {
    outcomes: joined(a.outcomes, b.outcomes, (outcome) => [OUTCOMES.indexOf(outcome)]),
    cards: joined(a.cards, b.cards, ({ seenAt, streak }) => [seenAt, streak]),
    choices: joined(a.choices, b.choices, (each) => [each.chosenAt, each.theme, each.difficulty]),
  };
}

function formerKey(
  key: string,
  shape: v.GenericSchema<unknown, Partial<Progress>>,
): FormerKey<Progress> {
  return {
    key,
    rows(data) {
      const part = checkDocument(plainDocument(key, shape), data);
      return part.ok ? ok({ '': { ...NO_PROGRESS, ...part.value } }) : part;
    },
  };
}

const FORMER_PUZZLES = v.pipe(
  v.object({
    outcomes: SHAPE.entries.outcomes,
    theme: THEME,
    difficulty: DIFFICULTY,
    difficulty2048: DIFFICULTY,
  }),
  v.transform(({ outcomes, theme, difficulty, difficulty2048 }) => ({
    outcomes,
    choices: {
      mancala: { theme, difficulty, chosenAt: 0 },
      '2048': { theme: 'any', difficulty: difficulty2048, chosenAt: 0 },
    },
  })),
);

export const EXERCISE_PROGRESS: Collection<Progress> = {
  name: 'exercises',
  scope: 'person',
  document: plainDocument('exercise progress', SHAPE),
  merge: byValue(mergeProgress),
  formerly: [formerKey('puzzles', FORMER_PUZZLES), formerKey('practice', v.pick(SHAPE, ['cards']))],
};

/** The outcome after one more try, whose own outcome is `latest`. A solved puzzle stays solved. */
export function afterOutcome(earlier: Outcome | undefined, latest: Outcome): Outcome {
  if (earlier === undefined) return latest;
  return earlier === 'tried' && latest !== 'tried' ? 'solved' : earlier;
}

export function isSolved(outcomes: Outcomes, id: string): boolean {
  return (outcomes[id] ?? 'tried') !== 'tried';
}

export function fits(
  kind: { theme?: string; difficulty: Difficulty },
  choice: PuzzleChoice,
): boolean {
  return (
    ['any', kind.theme].includes(choice.theme) &&
    ['any', kind.difficulty].includes(choice.difficulty)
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
