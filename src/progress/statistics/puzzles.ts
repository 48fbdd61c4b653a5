// How the puzzles and drills that were tried have gone.
import type { Outcome, Outcomes } from '../../coach/exercises/progress.js';

export type PuzzleGroup = 'mancala' | '2048' | 'oware' | 'drills';
export type PuzzleCounts = Record<Outcome, number>;

/** The id of a Mancala puzzle has a letter for each hole, and that of a 2048 puzzle for each cell. */
const CELLS = 16;
/** Every other id says what it is of. */
const PREFIXES = [
  ['drill-', 'drills'],
  ['oware-', 'oware'],
] as const;

function setOf(id: string): PuzzleGroup {
  const prefixed = PREFIXES.find(([prefix]) => id.startsWith(prefix));
  if (prefixed) return prefixed[1];
  return id.length === CELLS ? '2048' : 'mancala';
}

export function countPuzzles(outcomes: Outcomes, set: PuzzleGroup): PuzzleCounts {
  const counts = { clean: 0, solved: 0, tried: 0 };
  for (const [id, outcome] of Object.entries(outcomes)) if (setOf(id) === set) counts[outcome]++;
  return counts;
}
