// Oware in matches between programs.
import { setImmediate as breathe } from 'node:timers/promises';
import { ok } from '../../../core/result.js';
import { localEngine } from '../../../games/oware/node/files.js';
import { LEVELS, type Level } from '../../../games/oware/opponents.js';
import { OWARE_GAME } from '../../../games/oware/rules/game.js';
import { formatState } from '../../../games/oware/rules/notation.js';
import { startPosition } from '../../../games/oware/rules/position.js';
import { owareRecord } from '../../../games/oware/rules/record.js';
import type { Arena } from '../sowing/bot-match/arena.js';

/** Not a time, so that a seed repeats a match; and few enough for a hundred games in minutes. */
const NODES_A_MOVE = 250_000;

export const OWARE_ARENA: Arena<Level> = {
  game: OWARE_GAME,
  start: startPosition(),
  rules: {},
  levels: LEVELS,
  playerAt: (level) => async (state, seed) => {
    await breathe();
    return ok(localEngine().move(state, level, seed, (nodes) => nodes >= NODES_A_MOVE));
  },
  format: formatState,
  record: owareRecord,
};
