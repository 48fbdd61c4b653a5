// Every sentence of a 2048 review.
import { capitalised, counted, formatNumber } from '../../../core/text.js';
import { describeResult2048, DIRECTION_NAMES } from '../../../session/2048-narration.js';
import type { Wording } from '../judge.js';
import { isError } from '../verdict.js';
import type { Subject2048, Verdict2048 } from './judge.js';
import type { TiltReason } from './reason.js';

/** Two significant digits are all that an expectation deserves. */
const roughly = (points: number): string => formatNumber(Number(points.toPrecision(2)));

const REASONS: Record<TiltReason['kind'], (value: number) => string> = {
  riskedEnd: (chance) =>
    chance === 1
      ? 'was certain to end the game'
      : `had a ${Math.round(100 * chance)}% chance of ending the game`,
  leftCorner: (tile) => `pulled the ${tile} out of its corner`,
  missedCorner: (tile) => `missed the chance to put the ${tile} in a corner`,
  missedMerge: (tile) => `missed the merge that makes ${tile}`,
  missedPair: (tile) => `left the two ${tile}s apart`,
  crowded: (cells) => `left only ${counted(cells, 'free cell')}`,
  trapped: () => 'trapped a small tile between larger ones',
};

export const WORDING_2048: Wording<Verdict2048, Subject2048> = {
  setting: ({ timeline: { start } }) => `${start.grid.length}×${start.grid.length}`,
  result: ({ timeline }) => describeResult2048(timeline),
  overview(verdicts) {
    if (verdicts.some(({ source }) => source !== 'network'))
      return 'The engine judged this game by rule of thumb, not in points.';
    const loss = verdicts.reduce((sum, verdict) => sum + verdict.loss, 0);
    const mean = counted(Math.round(loss / Math.max(1, verdicts.length)), 'expected point');
    const unlucky = verdicts.filter(({ badLuck }) => badLuck).length;
    const luck = unlucky === 0 ? 'No spawn was' : counted(unlucky, 'spawn was', 'spawns were');
    return `The average move gave up ${mean}. ${luck} bad luck.`;
  },
  chartLabels: (_, first) => ({
    bottom: first?.source === 'network' ? 'Expected score' : 'Outlook',
  }),
  grade(verdict) {
    const isInPoints = isError(verdict) && verdict.source === 'network';
    return (
      capitalised(verdict.grade) + (isInPoints ? `, −${formatNumber(verdict.loss)} points` : '')
    );
  },
  comment({ played, best, grade, loss, share, source, reason }) {
    if (grade === 'forced') return `Tilting ${played} was the only move.`;
    if (grade === 'best') return `Tilting ${played} was best.`;
    if (grade === 'good') return `Tilting ${played} was nearly as good as ${best}.`;
    const fault = reason ? REASONS[reason.kind](reason.value) : 'made the next merges harder';
    const gain =
      source === 'network'
        ? `is worth about ${roughly(loss)} more points`
        : `looks about ${Math.round(100 * share)}% better, by rule of thumb`;
    return `Tilting ${played} ${fault}; ${best} ${gain}.`;
  },
  badLuck({ spawn: { at, value }, badLuck, source }) {
    const price =
      source === 'network' ? `: it cost about ${roughly(badLuck!)} expected points` : '';
    return `The new ${value} in row ${at.row + 1}, column ${at.col + 1} was bad luck${price}.`;
  },
  played: ({ played }) => `you tilted ${played}`,
  secondTry({ verdict: { best, played }, move, isRight }) {
    const name = DIRECTION_NAMES[move];
    if (move === best) return `${name} is the engine’s choice too.`;
    if (isRight) return `${name} is as good as the engine’s choice, ${best}.`;
    const fault = move === played ? 'is what was played' : 'gives something away too';
    return `${name} ${fault}. There is a better move.`;
  },
};
