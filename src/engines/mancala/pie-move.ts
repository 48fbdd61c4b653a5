// The computer's move while the pie rule matters. Every level opens and swaps as well as it can.
import { analyse } from './analysis.js';
import { fallibleMove } from './levels.js';
import type { ChosenMove, MoveRequest } from './service.js';
import type { Solver } from './solver.js';
import type { Work } from './work.js';

export function* pieMove(
  solver: Solver,
  { position, rules, level, seed, pie }: MoveRequest,
  spent?: () => number,
): Work<ChosenMove> {
  const isOpening = pie === 'ahead';
  const question = { position, isOpening, bestOnly: true, line: 'move', spent } as const;
  const { best, value, proven } = yield* analyse(solver, question);
  const swaps = !isOpening && value < 0;
  if (level === 'perfect') return { pit: best, proven, swaps };
  return isOpening ? { pit: best } : { ...fallibleMove(position, rules, level, seed), swaps };
}
