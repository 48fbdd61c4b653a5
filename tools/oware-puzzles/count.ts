// Finds a puzzle's answer without the engine: by counting seeds along every line.
import { DIFFICULTIES, type Difficulty } from '../../src/coach/exercises/progress.js';
import { unwrap } from '../../src/core/result.js';
import { DEPTHS } from '../../src/games/oware/exercises/puzzle-file.js';
import { legalPits } from '../../src/games/oware/rules/position.js';
import { sow } from '../../src/games/oware/rules/sow.js';
import { opponentOf, storeOf, type Position } from '../../src/games/sowing/board.js';

const LEAST_MARGIN = 2;

const after = (position: Position, pit: number): Position => unwrap(sow(position, pit)).position;

/** The mover's lead in the stores after so many moves. No position can return that soon. */
function leadOf(position: Position, depth: number, alpha = -Infinity, beta = Infinity): number {
  const pits = depth > 0 ? legalPits(position) : [];
  if (pits.length === 0)
    return storeOf(position, position.turn) - storeOf(position, opponentOf(position.turn));
  for (const pit of pits)
    if (alpha < beta)
      alpha = Math.max(alpha, -leadOf(after(position, pit), depth - 1, -beta, -alpha));
  return alpha;
}

function standsOut(position: Position, pit: number, depth: number): boolean {
  const limit = -leadOf(after(position, pit), depth - 1) - LEAST_MARGIN;
  return legalPits(position).every(
    (other) =>
      other === pit || leadOf(after(position, other), depth - 1, -limit - 1, -limit) >= -limit,
  );
}

/** From how far ahead the pit does clearly better than every other. Undefined if not even at the furthest. */
export function difficultyOf(position: Position, pit: number): Difficulty | undefined {
  const unclear = DIFFICULTIES.findLastIndex((each) => !standsOut(position, pit, DEPTHS[each]));
  return DIFFICULTIES[unclear + 1];
}
