// Every sentence of a Mancala review.
import { capitalised, counted } from '../../../core/text.js';
import { summariseRules } from '../../../games/mancala/rules-text.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { describeOpening, describeValue } from '../../../games/mancala/value-text.js';
import { describeResult } from '../../../session/mancala-narration.js';
import type { Wording } from '../judge.js';
import type { MancalaSubject, MancalaTry, MancalaVerdict, SideChoice } from './judge.js';
import type { SowingReason } from './reason.js';

const stones = (count: number): string => counted(count, 'stone');
const bonusTurns = (count: number): string =>
  count === 1 ? 'a bonus turn' : `a run of ${count} bonus turns`;

const REASONS: Record<SowingReason['kind'], (count: number) => string> = {
  allowedSteal: (count) => `left ${stones(count)} open to a steal`,
  missedSteal: (count) => `missed a steal of ${stones(count)}`,
  missedBonuses: (count) => `missed ${bonusTurns(count)}`,
  allowedBonuses: (count) => `gave the opponent ${bonusTurns(count)}`,
  allowedLaterSteal: (count) => `allowed a steal of ${stones(count)} a turn later`,
  missedLaterSteal: (count) => `missed the chance to set up a steal of ${stones(count)}`,
  allowedSweep: (count) => `let the opponent have the last ${stones(count)}`,
  missedSweep: (count) => `missed an ending that keeps the last ${stones(count)}`,
  storedFewer: (count) => `stored ${stones(count)} fewer this turn`,
  allowedStoring: (count) => `let the opponent store ${stones(count)} in reply`,
  fed: (count) => `passed ${stones(count)} to the other side`,
};

function worth(value: number, isProvisional: boolean): string {
  return isProvisional ? `looks ${describeValue(value, false)}` : describeValue(value, true);
}

function describeChoice({ swapped, value }: SideChoice, isProvisional: boolean): string {
  const choice = swapped ? 'The swap' : 'Not swapping';
  if (value === 0) return swapped ? 'The players swapped sides.' : 'There was no swap.';
  const quality = `${isProvisional ? 'looks' : 'was'} ${value > 0 ? 'right' : 'wrong'}`;
  return `${choice} ${quality}: the side ${swapped ? 'taken' : 'kept'} ${worth(value, isProvisional)}.`;
}

function describeOpeningMove({ played, best, value, loss, isProvisional }: MancalaVerdict): string {
  const outcome = describeOpening(value, !isProvisional);
  const is = isProvisional ? 'looks' : 'was';
  if (loss === 0) return `Pit ${played} ${is} evenest, as the pie rule asks: ${outcome}.`;
  const fault = describeOpening(value - loss, !isProvisional);
  return `Pit ${played} ${is} too uneven for the pie rule: ${fault}. After pit ${best}, ${outcome}.`;
}

function describeMove(verdict: MancalaVerdict): string {
  const { played, best, grade, value, loss, isProvisional, reason, swing } = verdict;
  if (grade === 'forced') return `Pit ${played} was the only move.`;
  if (verdict.isOpening) return describeOpeningMove(verdict);
  if (grade === 'best')
    return `Pit ${played} ${isProvisional ? 'looks best:' : 'was best, and'} ${describeValue(value, !isProvisional)}.`;
  const fault = reason
    ? REASONS[reason.kind](reason.count)
    : `gave up ${stones(loss)} in the long run`;
  const better =
    value < 0 && !isProvisional ? `loses by only ${-value}` : worth(value, isProvisional);
  const turning = swing ? ` This turned a ${swing.from} into a ${swing.to}.` : '';
  return `Pit ${played} ${fault}; pit ${best} ${better}.${turning}`;
}

function isWrongChoice({ choice, isProvisional }: MancalaVerdict): boolean {
  return choice !== undefined && choice.value < 0 && !isProvisional;
}

export const MANCALA_WORDING: Wording<MancalaVerdict, MancalaSubject, MancalaTry> = {
  setting: ({ record }) => summariseRules(completeRules(record.rules), record),
  result: ({ timeline, players: [south, north] }) =>
    describeResult(timeline, { south: south!.name, north: north!.name }),
  overview(verdicts, { players }) {
    const last = verdicts.findLast((verdict) => verdict.swing ?? isWrongChoice(verdict));
    if (last?.swing) {
      const { from, to } = last.swing;
      return `On move ${last.index + 1}, ${players[last.seat]!.name} turned a ${from} into a ${to}.`;
    }
    if (last?.choice) {
      const { seat, swapped } = last.choice;
      return `${players[seat]!.name} turned a win into a loss by ${swapped ? '' : 'not '}swapping.`;
    }
    return verdicts.some(({ isProvisional }) => isProvisional)
      ? 'No move is proven to have changed the result.'
      : 'No move changed the result of perfect play.';
  },
  chartLabels: ({ players: [south, north] }) => ({
    top: `${south!.name} ahead`,
    bottom: `${north!.name} ahead`,
  }),
  grade({ grade, loss, isProvisional }) {
    const cost = loss > 0 ? `, −${stones(loss)}` : '';
    const basis = isProvisional ? 'estimated' : 'proven';
    return grade === 'forced' ? 'Forced' : `${capitalised(grade)}${cost} (${basis})`;
  },
  comment(verdict) {
    const { choice, isProvisional } = verdict;
    return (choice ? `${describeChoice(choice, isProvisional)} ` : '') + describeMove(verdict);
  },
  played: ({ seat, played }, { players }) => `${players[seat]!.name} played pit ${played}`,
  secondTry({ verdict, move, isRight, value, loss, isProvisional }) {
    const pit = verdict.isOpening
      ? `After pit ${move}, ${describeOpening(value - loss, !isProvisional)}`
      : `Pit ${move} ${worth(value - loss, isProvisional)}`;
    return isRight
      ? `${pit}, and no move does better.`
      : `${pit}. Another is ${stones(loss)} better.`;
  },
};
