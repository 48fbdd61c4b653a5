// Refuses questions that have no answer, before any search starts.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result.js';
import { checkArgument } from '../../../core/schema.js';
import { formatPosition, parsePosition } from '../rules/notation.js';
import { isOver, SIDES, type Position } from '../rules/position.js';
import { checkRules, type Rules } from '../rules/rules.js';

const POSITION_SHAPE = v.object({ holes: v.array(v.number()), turn: v.picklist(SIDES) });

/** The position, if it is well formed and has a move to make under rules that exist. */
export function checkPlayable(position: Position, rules: Rules): Result<Position> {
  const checked = checkRules(rules);
  if (!checked.ok) return checked;
  const shaped = checkArgument(POSITION_SHAPE, position, 'position');
  if (!shaped.ok) return shaped;
  const read = parsePosition(formatPosition(position));
  if (!read.ok) return read;
  if (isOver(position)) return fail('game-over', 'The game is over: one side has no stones left.');
  return ok(position);
}
