// Refuses questions that have no answer, before any search starts.
import { fail, ok, type Result } from '../../core/result.js';
import { formatPosition, parsePosition } from '../../games/mancala/notation.js';
import { isOver, type Position } from '../../games/mancala/position.js';
import { problemWithRules, type Rules } from '../../games/mancala/rules.js';

/** The position, if it is well formed and has a move to make under rules that exist. */
export function checkPlayable(position: Position, rules: Rules): Result<Position> {
  const problem = problemWithRules(rules);
  if (problem) return fail('bad-rules', problem);
  const read = parsePosition(formatPosition(position));
  if (!read.ok) return read;
  if (isOver(position)) return fail('game-over', 'The game is over: one side has no stones left.');
  return ok(position);
}
