// What is stored of one day's challenges.
import * as v from 'valibot';
import { byValue, higher, type Collection } from '../../core/collection.js';
import { plainDocument, type DocumentType } from '../../core/document.js';
import { wholeNumber } from '../../core/schema.js';
import { addDays, DAY_SCHEMA, type Day } from './day.js';
import { replayDaily } from './game.js';

const PUZZLE_TRY = v.object({
  isSolved: v.boolean(),
  isOnTime: v.boolean(),
  endedAt: v.optional(wholeNumber(0)),
});
export type PuzzleTry = v.InferOutput<typeof PUZZLE_TRY>;

/** By each game that has a daily puzzle, where a log keeps the first try at it. */
export const PUZZLE_FIELDS = { mancala: 'puzzle', oware: 'owarePuzzle' } as const;
export type PuzzleGame = keyof typeof PUZZLE_FIELDS;
const FIELDS = Object.values(PUZZLE_FIELDS);

const STORED = v.object({
  day: DAY_SCHEMA,
  /**
   * The first try at 2048. `score`, `maxTile` and `isOver` are stored so that a list of days need
   * not replay it.
   */
  game: v.optional(
    v.object({
      moves: v.string(),
      score: wholeNumber(0),
      maxTile: wholeNumber(0),
      isOver: v.boolean(),
      playedMs: v.optional(wholeNumber(0)),
      isOnTime: v.boolean(),
      /** In milliseconds since 1970. A try without it counts as the earlier one. */
      begunAt: v.optional(wholeNumber(0)),
    }),
  ),
  practice: v.optional(v.string()),
  /** The first try at the Mancala puzzle. */
  puzzle: v.optional(PUZZLE_TRY),
  /** And at the Oware one. */
  owarePuzzle: v.optional(PUZZLE_TRY),
});

export interface DayLog extends Omit<v.InferOutput<typeof STORED>, 'practice'> {
  /** The moves of the latest try after the first. It is stored as `practice`. */
  laterTry?: string | undefined;
}

const SHAPE = v.pipe(
  STORED,
  v.transform(({ practice, ...log }): DayLog => ({
    ...log,
    ...(practice !== undefined && { laterTry: practice }),
  })),
);

function logDocument(shape: v.GenericSchema<unknown, DayLog>): DocumentType<DayLog> {
  return {
    ...plainDocument('daily challenge', shape),
    encode: ({ day, game, laterTry, ...puzzles }) => ({
      day,
      game,
      practice: laterTry,
      ...puzzles,
    }),
  };
}

/** Checks a log before it is played on: it must belong to `day`, and its moves must be legal. */
export function playableLog(day: Day): DocumentType<DayLog> {
  const replays = (moves = ''): boolean => replayDaily(day, moves).ok;
  return logDocument(
    v.pipe(
      SHAPE,
      v.check((log) => log.day === day, 'it is of another day'),
      v.check((log) => replays(log.game?.moves) && replays(log.laterTry), 'a move is illegal'),
    ),
  );
}

export function puzzlesTried(log: DayLog): (PuzzleTry & { readonly game: PuzzleGame })[] {
  return Object.entries(PUZZLE_FIELDS).flatMap(([game, field]) =>
    log[field] ? { ...log[field], game: game as PuzzleGame } : [],
  );
}

/** A try is on time if it began on its day, and ended by the close of the next. */
export function endsOnTime(day: Day, today: Day): boolean {
  return today <= addDays(day, 1);
}

/** A day that has been played stays open, even to a player whose clock has since gone back. */
export function isDayOpen(day: Day, today: Day, logs: readonly DayLog[]): boolean {
  return day <= today || logs.some((log) => log.day === day);
}

/** Of each challenge, the try that came first counts, as far as it has been played. */
export function mergeLogs(a: DayLog, b: DayLog): DayLog {
  const { day, game, laterTry } = higher(a, b, (log) => [
    log.game ? -(log.game.begunAt ?? 0) : -Infinity,
    log.game?.moves.length ?? 0,
    log.laterTry?.length ?? -1,
    JSON.stringify([log.day, log.game, log.laterTry]),
  ]);
  const merged: DayLog = { day, game, laterTry };
  for (const field of FIELDS)
    merged[field] = higher(a[field], b[field], (tried) => [
      tried ? -(tried.endedAt ?? 0) : -Infinity,
      JSON.stringify([tried]),
    ]);
  return merged;
}

/** A row a day, with the date as its id. */
export const DAY_LOGS: Collection<DayLog> = {
  name: 'daily',
  scope: 'person',
  document: logDocument(SHAPE),
  merge: byValue(mergeLogs),
  // A first try that came second is kept as a later one, if that would hide no other.
  salvage: (kept, { game }) =>
    game &&
    kept.game?.isOver &&
    !kept.game.moves.startsWith(game.moves) &&
    kept.laterTry === undefined
      ? { ...kept, laterTry: game.moves }
      : kept,
  covers: (kept, log) =>
    (kept.game?.moves ?? '').startsWith(log.game?.moves ?? '') &&
    FIELDS.every((field) => !log[field] || kept[field]?.isSolved === log[field].isSolved),
};
