// A Mancala game in progress, and its save.
import * as v from 'valibot';
import { ok, type Result } from '../core/result.js';
import { checkStored } from '../core/stored.js';
import { LEVELS, type Level } from '../engines/mancala/service.js';
import type { MancalaTimeline } from '../games/mancala/game.js';
import { SIDES, type Side } from '../games/mancala/position.js';
import {
  MANCALA_RECORD_SCHEMA,
  mancalaRecord,
  replayMancala,
  type MancalaRecord,
} from '../games/mancala/record.js';
import { completeRules, type Rules } from '../games/mancala/rules.js';
import type { SaveCodec } from './session.js';

/** What the computer is called. */
export const COMPUTER_NAME = 'Computer';

/** Who plays, and by which rules. */
export interface MancalaSetup {
  readonly rules: Rules;
  readonly names: Readonly<Record<Side, string>>;
  /** Null for two players. */
  readonly computer: { readonly side: Side; readonly level: Level } | null;
  /** An edited position to begin from. Such a game is never ranked. */
  readonly start?: string | undefined;
}

/** A Mancala game, with what only play needs. */
export interface MancalaPlay {
  readonly id: string;
  readonly setup: MancalaSetup;
  readonly timeline: MancalaTimeline;
  /** Undo or a hint was used. */
  readonly assisted: boolean;
  /** The id of its ending in the history; see `keptIdOfMancala`. */
  readonly keptId?: string | undefined;
}

/** One person against the computer. Whoever starts is South. */
export function againstComputer(
  name: string,
  level: Level,
  rules: Rules,
  computerStarts = false,
): MancalaSetup {
  return computerStarts
    ? { rules, names: { south: COMPUTER_NAME, north: name }, computer: { side: 'south', level } }
    : { rules, names: { south: name, north: COMPUTER_NAME }, computer: { side: 'north', level } };
}

/** The record of a game so far. */
export function recordOfMancala({ setup, timeline }: MancalaPlay): MancalaRecord {
  return mancalaRecord(setup.rules, timeline.moves, setup.start);
}

const SAVE_SCHEMA = v.object({
  id: v.string(),
  record: MANCALA_RECORD_SCHEMA,
  names: v.object({ south: v.string(), north: v.string() }),
  computer: v.nullable(v.object({ side: v.picklist(SIDES), level: v.picklist(LEVELS) })),
  assisted: v.boolean(),
  keptId: v.optional(v.string()),
});

/** Saves and opens a Mancala game. */
export const MANCALA_CODEC: SaveCodec<MancalaPlay> = {
  encode(game) {
    const { id, assisted, keptId, setup } = game;
    return {
      id,
      record: recordOfMancala(game),
      names: setup.names,
      computer: setup.computer,
      assisted,
      keptId,
    };
  },

  decode(data): Result<MancalaPlay> {
    const save = checkStored(SAVE_SCHEMA, data, 'saved game');
    if (!save.ok) return save;
    const { id, record, names, computer, assisted, keptId } = save.value;
    const timeline = replayMancala(record);
    if (!timeline.ok) return timeline;
    const setup = { rules: completeRules(record.rules), names, computer, start: record.start };
    return ok({ id, setup, timeline: timeline.value, assisted, keptId });
  },
};
