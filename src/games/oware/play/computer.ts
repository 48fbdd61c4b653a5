// Oware's engine as the computer of a match.
import * as v from 'valibot';
import type { Computer } from '../../../core/two-player.js';
import { LEVELS } from '../opponents.js';
import type { OwareState } from '../rules/game.js';
import { formatState } from '../rules/notation.js';
import type { OwareRecord } from '../rules/record.js';
import type { OwareService } from './responder.js';

const MOVE_TIME_MS = 1000;
const HINT_TIME_MS = 700;

/** With a `fixedSeed`, a level below `expert` gives a position the same reply in every game. */
export function owareComputer(
  engine: OwareService,
  fixedSeed?: string,
): Computer<OwareRecord, OwareState> {
  return {
    async move({ state, level, seed }, signal) {
      const request = {
        position: formatState(state),
        level: v.parse(v.picklist(LEVELS), level),
        seed: fixedSeed ?? seed,
        timeMs: MOVE_TIME_MS,
      };
      return { move: await engine.move(request, signal) };
    },
    async hint({ state }, signal) {
      const request = { position: formatState(state), timeMs: HINT_TIME_MS };
      const { best, pits } = await engine.analyse(request, signal);
      return { best, value: pits[best]! - 0.5, proven: false };
    },
  };
}
