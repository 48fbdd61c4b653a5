// The words that sum a review up, the same in the browser and the terminal.
import { capitalised, counted, formatNumber } from '../../core/text.js';
import type { Verdict2048 } from './2048.js';
import type { MancalaVerdict } from './mancala.js';
import type { Player } from '../../session/shared-game.js';
import { isError, type Verdict } from './verdict.js';

/** The verdict on a move of either game. */
export type AnyVerdict = MancalaVerdict | Verdict2048;

/** The seats whose moves a person can learn from: everyone's but the computer's. */
export function learnerSeats(players: readonly Player[]): number[] {
  const seats = [...players.keys()];
  const people = seats.filter((seat) => players[seat]!.level === undefined);
  return people.length > 0 ? people : seats;
}

/** An accuracy as people read it: `93.1%`. */
export function formatAccuracy(accuracy: number): string {
  return `${accuracy === 100 ? accuracy : accuracy.toFixed(1)}%`;
}

/** Such as `2 blunders, 1 inaccuracy`. */
export function countErrors(verdicts: readonly Verdict[]): string {
  const nouns = { blunder: 'blunders', mistake: 'mistakes', inaccuracy: 'inaccuracies' };
  const counts = Object.entries(nouns).flatMap(([noun, plural]) => {
    const count = verdicts.filter(({ grade }) => grade === noun).length;
    return count > 0 ? [counted(count, noun, plural)] : [];
  });
  return counts.join(', ') || 'no mistakes';
}

/** A move's grade and what it cost: `Blunder, −8 stones (proven)`. */
export function describeGrade(verdict: AnyVerdict): string {
  const grade = capitalised(verdict.grade);
  if ('proven' in verdict) {
    const basis = verdict.proven ? 'proven' : 'estimated';
    if (verdict.loss > 0) return `${grade}, −${counted(verdict.loss, 'stone')} (${basis})`;
    return verdict.grade === 'forced' ? grade : `${grade} (${basis})`;
  }
  const isInPoints = isError(verdict) && verdict.source === 'network';
  return isInPoints ? `${grade}, −${formatNumber(verdict.loss)} points` : grade;
}

/** A move's sentence, and whether it changed the result. */
export function describeVerdict(verdict: AnyVerdict): string {
  const swing = 'swing' in verdict && verdict.swing;
  return swing
    ? `${verdict.comment} This turned a ${swing.from} into a ${swing.to}.`
    : verdict.comment;
}

/** The move that decided a Mancala game: the last that changed its result. */
export function describeTurningPoint(
  verdicts: readonly MancalaVerdict[],
  players: readonly Player[],
): string {
  const last = verdicts.findLast(({ swing }) => swing);
  if (last?.swing) {
    const { from, to } = last.swing;
    return `On move ${last.index + 1}, ${players[last.seat]!.name} turned a ${from} into a ${to}.`;
  }
  return verdicts.every(({ proven }) => proven)
    ? 'No move changed the result of perfect play.'
    : 'No move is proven to have changed the result.';
}

/** What the tilts cost, beside what the spawns did. */
export function describeSkillAndLuck(verdicts: readonly Verdict2048[]): string {
  if (verdicts.some(({ source }) => source !== 'network'))
    return 'The engine judged this game by rule of thumb, not in points.';
  const loss = verdicts.reduce((sum, verdict) => sum + verdict.loss, 0);
  const mean = counted(Math.round(loss / Math.max(1, verdicts.length)), 'expected point');
  const unlucky = verdicts.filter(({ badSpawn }) => badSpawn).length;
  const luck = unlucky === 0 ? 'No spawn was' : counted(unlucky, 'spawn was', 'spawns were');
  return `The average move gave up ${mean}. ${luck} bad luck.`;
}
