// Proves one entry of a book.
import { positionOfKey, type Solution } from '../../src/games/mancala/engine/book.js';
import type { Solver } from '../../src/games/mancala/engine/solver.js';
import { finish } from '../../src/games/mancala/engine/work.js';

/** What is wrong with an entry, if anything. The solver must have no book. */
export function verifyEntry(
  solver: Solver,
  key: string,
  { pit, gain }: Solution,
): string | undefined {
  const search = solver.search(positionOfKey(key));
  const move = search.candidates.find((candidate) => candidate.pit === pit);
  if (!move) return `pit ${pit} cannot be played`;
  move.guess = gain;
  finish(search.settle(move));
  if (move.lower !== gain) return `pit ${pit} gains ${move.lower}, not ${gain}`;
  const better = finish(search.firstToReach(gain + 1));
  return better && `pit ${better.pit} gains more than ${gain}`;
}
