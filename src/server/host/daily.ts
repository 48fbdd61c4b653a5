// The daily game on a host, which believes no score that it has not replayed.
import { unwrap } from '../../core/result.js';
import { DAILY_SCORES_LISTED } from '../../online/limits.js';
import type { DailyBoard, DailyPlace, Player } from '../../online/protocol.js';
import type { DailyEntry } from '../../online/requests.js';
import { latestDayOnEarth, parseDay, type Day } from '../../play/daily/day.js';
import { dailySeed, replayDaily } from '../../play/daily/game.js';
import { refusal } from './refusals.js';
import { addEntry, bestScores, countScoresAbove, entryOf } from './store/daily-scores.js';
import type { Database } from './store/database.js';

export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly wall: () => number,
  ) {}

  /** A `viewer` also learns their own place. */
  async board(date: string, viewer?: Player): Promise<DailyBoard> {
    const { database } = this;
    const day = this.begunDay(date);
    const best = await bestScores(database, day, DAILY_SCORES_LISTED);
    const own = viewer && (await entryOf(database, day, viewer.id));
    return {
      seed: dailySeed(day),
      top: best.map(({ name, score, rank, player }) => ({
        name,
        score,
        rank,
        ...(player === viewer?.id && { isOwn: true }),
      })),
      entries: await countScoresAbove(database, day, -1),
      ...(own && { own: own.is_removed ? null : await this.placeOf(day, own.score) }),
    };
  }

  /** Sending the same moves again changes nothing. */
  async enter(
    date: string,
    player: Player,
    { moves, score: claimed }: DailyEntry,
  ): Promise<DailyPlace> {
    const { database } = this;
    const day = this.begunDay(date);
    const { score } = unwrap(replayDaily(day, moves)).state;
    if (claimed !== undefined && claimed !== score)
      throw refusal('wrong-score', `These moves score ${score}, not ${claimed}.`);
    await addEntry(database, { day, player: player.id, moves, score, created_at: this.wall() });
    const entry = await entryOf(database, day, player.id);
    if (entry?.moves !== moves || entry.is_removed)
      throw refusal('already-entered', 'You have entered a score for this day already.');
    return this.placeOf(day, score);
  }

  private begunDay(date: string): Day {
    const day = unwrap(parseDay(date));
    if (day <= latestDayOnEarth(this.wall())) return day;
    throw refusal('not-begun', `${day} has not begun anywhere on Earth.`);
  }

  private async placeOf(day: Day, score: number): Promise<DailyPlace> {
    return { score, rank: 1 + (await countScoresAbove(this.database, day, score)) };
  }
}
