// A finished game's score entry and history record. It imports no game's rules, so that a board loads only its own.
import * as v from 'valibot';
import type { GameRecord } from '../core/record.js';
import type { ScoreEntry } from '../scores/entry.js';
import { EARLY_END_SCHEMA, type EarlyEnd } from './early-end.js';

export interface KeptPlayer {
  readonly name: string;
  readonly score: number;
  /** Set for the computer. */
  readonly level?: string;
  /** A friend, who played on another device. */
  readonly remote?: boolean;
}

/** A record, with what a list of games shows. The players are in the order of the seats. */
export interface KeptGame {
  readonly format: 1;
  readonly id: string;
  readonly date: string;
  readonly record: GameRecord;
  readonly players: readonly KeptPlayer[];
  readonly assisted: boolean;
  /** The largest tile of a 2048 game. */
  readonly maxTile?: number;
  readonly earlyEnd?: EarlyEnd;
}

export function keptGameSchema(
  record: v.GenericSchema<unknown, GameRecord>,
): v.GenericSchema<unknown, KeptGame> {
  return v.object({
    format: v.literal(1),
    id: v.string(),
    date: v.string(),
    record,
    players: v.array(
      v.object({
        name: v.string(),
        score: v.number(),
        level: v.optional(v.string()),
        remote: v.optional(v.boolean()),
      }),
    ),
    assisted: v.boolean(),
    maxTile: v.optional(v.number()),
    earlyEnd: v.optional(EARLY_END_SCHEMA),
  });
}

/** Checks the shape of a score entry that waits inside a save or a backup. */
export function storedEntrySchema(
  game: v.GenericSchema<unknown, string>,
): v.GenericSchema<unknown, ScoreEntry> {
  return v.object({
    game,
    variant: v.string(),
    name: v.string(),
    score: v.number(),
    level: v.string(),
    assisted: v.boolean(),
    date: v.string(),
    id: v.string(),
  });
}
