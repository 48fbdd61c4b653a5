// A finished game as the history stores it.
import * as v from 'valibot';
import { byRank, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { GAME_NAME_SCHEMA, RECORD_SCHEMA, type GameRecord } from '../games/record.js';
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

/** Begins the id of a run in a hosted 2048 race. */
export const RACE_PREFIX = 'race-';

export function isRace({ id }: KeptGame): boolean {
  return id.startsWith(RACE_PREFIX);
}

export const KEPT_GAME_SCHEMA = v.object({
  format: v.literal(1),
  id: v.string(),
  date: v.string(),
  record: RECORD_SCHEMA,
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

export const KEPT_GAME_DOCUMENT = plainDocument<KeptGame>('game', KEPT_GAME_SCHEMA);

export const FINISHED_GAMES: Collection<KeptGame> = {
  name: 'games',
  scope: 'person',
  document: KEPT_GAME_DOCUMENT,
  merge: byRank(({ date }) => [date]),
  label: ['finished game', 'finished games'],
};

export function newestFirst<Dated extends { readonly date: string }>(all: Dated[]): Dated[] {
  return all.sort((a, b) => b.date.localeCompare(a.date));
}

/** Checks the shape of a score entry that waits inside a save or a backup. */
export const STORED_ENTRY_SCHEMA = v.object({
  game: GAME_NAME_SCHEMA,
  variant: v.string(),
  name: v.string(),
  score: v.number(),
  level: v.string(),
  assisted: v.boolean(),
  date: v.string(),
  id: v.string(),
});
