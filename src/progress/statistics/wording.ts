// Statistics in the words that the browser and the terminal share.
import { counted } from '../../core/text.js';
import { formatNumber } from '../../messages/format.js';
import { opponentName } from '../../core/two-player.js';
import type { Streak } from '../../play/daily/streak.js';
import type { Measure } from './measure.js';
import { gamesIn, type Results } from './results.js';
import type { Statistics } from './statistics.js';

/** It shows 0% only for none, and 100% only for all. */
export function formatShare(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > 0) return '<1%';
  return percent === 100 && share < 1 ? '>99%' : `${percent}%`;
}

/** Rounded down as a review's accuracy is, so that 100% means no loss at all. */
export function formatPercent(percent: number): string {
  return `${Math.floor(10 * percent + 1e-6) / 10}%`;
}

/** A small score keeps a decimal: `24.5`, but `12,480`. */
export function formatScore(score: number): string {
  return score < 100 ? String(Number(score.toFixed(1))) : formatNumber(score);
}

/** A level that this version does not know has only its bare name. */
export function describeLevel({ level, opponent }: Results['levels'][number]): string {
  return opponent ? opponentName(opponent) : level;
}

export type Headline = readonly [label: string, value: string];

export function headlines(statistics: Statistics): Headline[] {
  const { results, score, tiles, moves } = statistics;
  const lines: Headline[] = [['Games', formatNumber(statistics.counted)]];
  const hasResults = results !== null && gamesIn(results) > 0;
  if (hasResults) {
    lines.push(
      ['Won', formatShare(results.wins / gamesIn(results))],
      ['Win streak', formatNumber(results.streak.current)],
      ['Best streak', formatNumber(results.streak.best)],
    );
  }
  if (score)
    lines.push(
      ['Best score', formatScore(score.best.value)],
      ['Mean score', formatScore(score.mean)],
    );
  if (tiles[0]) lines.push(['Best tile', String(tiles[0].tile)]);
  if (!hasResults) lines.push(['Moves', formatNumber(moves)]);
  return lines;
}

export function dailyHeadlines({ current, best, daysPlayed }: Streak): Headline[] {
  return [
    ['Day streak', formatNumber(current)],
    ['Longest', formatNumber(best)],
    ['Days played', formatNumber(daysPlayed)],
  ];
}

/** What one point of a chart stands for. */
export function describeStretch({ trend }: Measure): string {
  const { games } = trend.at(-1)!;
  return games === 1 ? 'Game by game' : `The mean of ${formatNumber(games)} games at a time`;
}

/** Sentences on the games that the figures leave out, in whole or in part. */
export function omissions({ assisted, withAssisted, edited, results }: Statistics): string[] {
  const left = [
    !withAssisted && assisted > 0 && `${counted(assisted, 'game')} with undo, hints or autoplay`,
    edited > 0 && `${counted(edited, 'game')} from a set-up position`,
  ].filter(Boolean);
  const { abandoned = 0 } = results ?? {};
  return [
    left.length > 0 && `Left out: ${left.join(', and ')}.`,
    withAssisted &&
      assisted > 0 &&
      `Includes ${counted(assisted, 'game')} with undo, hints or autoplay.`,
    abandoned > 0 &&
      `${counted(abandoned, 'abandoned game has', 'abandoned games have')} no result.`,
  ].filter((sentence) => sentence !== false);
}

export function describeUnreadableGames(count: number): string {
  return `${counted(count, 'game is', 'games are')} damaged or from a newer tiltsow, and not counted.`;
}
