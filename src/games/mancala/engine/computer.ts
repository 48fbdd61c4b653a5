// Mancala's engine as the computer of a match.
import type { Computer } from '../../../core/two-player.js';
import { formatPosition } from '../rules/notation.js';
import { asLevel } from '../opponents.js';
import type { MancalaRecord } from '../rules/record.js';
import { completeRules } from '../rules/rules.js';
import type { Position } from '../../sowing/board.js';
import type { MancalaEngine } from './service.js';

const HINT_TIME_MS = 2000;

/** With a `fixedSeed`, a position always gets the same reply, in whichever game it comes up. */
export function mancalaComputer(
  engine: Pick<MancalaEngine, 'move' | 'analyse'>,
  fixedSeed?: string,
): Computer<MancalaRecord, Position> {
  return {
    async move({ origin, state: position, pie, level, seed }, signal) {
      const request = {
        position,
        rules: completeRules(origin.rules),
        level: asLevel(level),
        seed: fixedSeed === undefined ? seed : `${fixedSeed} ${formatPosition(position)}`,
        pie,
      };
      const { pit, ...remarks } = await engine.move(request, signal);
      return { move: pit, ...remarks };
    },
    hint({ origin, state: position, pie }, signal) {
      const [rules, isOpening] = [completeRules(origin.rules), pie === 'ahead'];
      const request = { position, rules, isOpening, bestOnly: true, timeMs: HINT_TIME_MS };
      return engine.analyse(request, signal);
    },
  };
}
