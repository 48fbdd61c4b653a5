// What is stored of one day's challenges.
import * as v from 'valibot';
import { plainDocument, type DocumentType } from '../../core/document.js';
import { wholeNumber } from '../../core/stored.js';
import { addDays, DAY_SCHEMA, type Day } from './day.js';
import { replayDaily } from './game.js';

const SHAPE = v.object({
  day: DAY_SCHEMA,
  /** The first try at 2048. `score`, `maxTile` and `isOver` spare a list of days the replay. */
  game: v.optional(
    v.object({
      moves: v.string(),
      score: wholeNumber(0),
      maxTile: wholeNumber(0),
      isOver: v.boolean(),
      playedMs: v.optional(wholeNumber(0)),
      isOnTime: v.boolean(),
    }),
  ),
  /** The moves of the latest try after the first. */
  practice: v.optional(v.string()),
  /** The first try at the Mancala puzzle. */
  puzzle: v.optional(v.object({ isSolved: v.boolean(), isOnTime: v.boolean() })),
});

export type DayLog = v.InferOutput<typeof SHAPE>;

export const DAY_LOG_DOCUMENT = plainDocument('daily challenge', SHAPE);

/** For the log of `day` that is about to be played on: it must be that day's, and must replay. */
export function playableLog(day: Day): DocumentType<DayLog> {
  const replays = (moves = ''): boolean => replayDaily(day, moves).ok;
  return plainDocument(
    DAY_LOG_DOCUMENT.title,
    v.pipe(
      SHAPE,
      v.check((log) => log.day === day, 'it is of another day'),
      v.check((log) => replays(log.game?.moves) && replays(log.practice), 'a move is illegal'),
    ),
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

/** A first try here stands, unless theirs is the same one further on. */
export function mergeLogs(ours: DayLog, theirs: DayLog): DayLog {
  const isFurther = (a: DayLog, b: DayLog): boolean =>
    !b.game || (a.game?.moves !== b.game.moves && !!a.game?.moves.startsWith(b.game.moves));
  const { game, practice } = isFurther(theirs, ours) ? theirs : ours;
  return { day: ours.day, game, practice, puzzle: ours.puzzle ?? theirs.puzzle };
}
