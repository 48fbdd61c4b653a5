// Mancala in matches between programs.
import { setImmediate as breathe } from 'node:timers/promises';
import { ok } from '../../../core/result.js';
import { fallibleMove } from '../../../games/mancala/engine/levels.js';
import { patientMove } from '../../../games/mancala/engine/perfect.js';
import { LEVELS, type Level } from '../../../games/mancala/engine/service.js';
import type { Solver } from '../../../games/mancala/engine/solver.js';
import { localSolver } from '../../../games/mancala/node/local-solver.js';
import { mancalaGame } from '../../../games/mancala/rules/game.js';
import { formatPosition } from '../../../games/mancala/rules/notation.js';
import { mancalaRecord } from '../../../games/mancala/rules/record.js';
import { completeRules, startPosition, type Rules } from '../../../games/mancala/rules/rules.js';
import { warn } from '../../io/output.js';
import type { Arena } from '../sowing/bot-match/arena.js';

export function mancalaArena(flags: Partial<Rules>): Arena<Level> {
  const rules = completeRules(flags);
  let solver: Solver | undefined;
  return {
    game: mancalaGame(rules),
    start: startPosition(rules),
    rules,
    levels: LEVELS,
    playerAt: (level) => async (position, seed) => {
      await breathe();
      if (level !== 'perfect') return ok(fallibleMove(position, rules, level, seed).pit);
      const work = patientMove((solver ??= localSolver(rules, { warn })), position, seed);
      let step = work.next();
      for (; !step.done; step = work.next()) await breathe();
      return ok(step.value.pit);
    },
    format: formatPosition,
    record: (moves, start) => mancalaRecord(rules, moves, start),
  };
}
