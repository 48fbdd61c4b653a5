// Statistics in the words that the browser and the terminal share.
import * as say from '../../messages/compiled/figures.js';
import { formatNumber, formatNumberAs } from '../../messages/format.js';
import type { Streak } from '../../play/daily/streak.js';
import type { Measure } from './measure.js';
import { gamesIn, type Results } from './results.js';
import type { Statistics } from './statistics.js';

const percentOf = (share: number): string =>
  formatNumberAs(share, { style: 'percent', maximumFractionDigits: 1 });

/** It shows 0% only for none, and 100% only for all. */
export function formatShare(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > 0) return say.under({ share: percentOf(0.01) });
  return percent === 100 && share < 1
    ? say.over({ share: percentOf(0.99) })
    : percentOf(percent / 100);
}

/** Rounded down as a review's accuracy is, so that 100% means no loss at all. */
export function formatPercent(percent: number): string {
  return percentOf(Math.floor(10 * percent + 1e-6) / 1000);
}

/** A small score keeps a decimal: `24.5`, but `12,480`. */
export function formatScore(score: number): string {
  return score < 100 ? formatNumberAs(score, { maximumFractionDigits: 1 }) : formatNumber(score);
}

/** A level that this version does not know has only its bare name. */
export function describeLevel({ level, opponent }: Results['levels'][number]): string {
  return opponent?.name ?? level;
}

export type Headline = readonly [label: string, value: string];

/** Where there are results, the games are those that the share won is taken from. */
export function headlines(statistics: Statistics): Headline[] {
  const { results, score, tiles, moves } = statistics;
  const hasResults = results !== null && gamesIn(results) > 0;
  const games = hasResults ? gamesIn(results) : statistics.counted;
  const lines: Headline[] = [[say.games, formatNumber(games)]];
  if (hasResults) {
    lines.push(
      [say.won, formatShare(results.wins / gamesIn(results))],
      [say.winStreak, formatNumber(results.streak.current)],
      [say.bestStreak, formatNumber(results.streak.best)],
    );
  }
  if (score)
    lines.push(
      [say.bestScore, formatScore(score.best.value)],
      [say.meanScore, formatScore(score.mean)],
    );
  if (tiles[0]) lines.push([say.bestTile, String(tiles[0].tile)]);
  if (!hasResults) lines.push([say.moves, formatNumber(moves)]);
  return lines;
}

export function dailyHeadlines({ current, best, daysPlayed }: Streak): Headline[] {
  return [
    [say.dayStreak, formatNumber(current)],
    [say.longest, formatNumber(best)],
    [say.daysPlayed, formatNumber(daysPlayed)],
  ];
}

/** What one point of a chart stands for. */
export function describeStretch({ trend }: Measure): string {
  const { games } = trend.at(-1)!;
  return games === 1 ? say.gameByGame : say.meanOfGames({ count: games });
}

/** Sentences on the games that the figures leave out, in whole or in part. */
export function omissions({ assisted, withAssisted, edited, results }: Statistics): string[] {
  const { abandoned = 0, pairs = [] } = results ?? {};
  const paired = pairs.reduce((sum, pair) => sum + gamesIn(pair), 0);
  const hasResults = results !== null && gamesIn(results) > 0;
  return [
    assisted > 0 &&
      (withAssisted ? say.assistedIncluded : say.assistedLeftOut)({ count: assisted }),
    edited > 0 && say.editedLeftOut({ count: edited }),
    hasResults && abandoned > 0 && say.abandoned({ count: abandoned }),
    hasResults && paired > 0 && say.pairsLeftOut({ count: paired }),
  ].filter((sentence) => sentence !== false);
}

export function describeUnreadableGames(count: number): string {
  return say.unreadable({ count });
}
