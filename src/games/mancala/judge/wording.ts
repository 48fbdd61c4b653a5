// Every sentence of a Mancala review.
import { inTense, type Phrase, type Tense, type Wording } from '../../../coach/review/judge.js';
import { capitalised, counted } from '../../../core/text.js';
import { MANCALA_KIND } from '../kind.js';
import { summariseRules } from '../rules/rules-text.js';
import { completeRules } from '../rules/rules.js';
import { describeOpening, describeValue } from '../rules/value-text.js';
import type { SowingReason } from './reason.js';
import { bonusesIn, stolenIn } from './turns.js';
import { describeResult } from '../../../coach/review/two-player.js';
import type { MancalaSubject, MancalaTry, MancalaVerdict, SideChoice } from './judge.js';

const stones = (count: number): string => counted(count, 'stone');
const lastStones = (reason: SowingReason): string =>
  `the last ${reason.stones === 1 ? 'stone' : stones(reason.stones)}`;
const bonusTurns = (count: number): string =>
  count === 1 ? 'a bonus turn' : `a run of ${count} bonus turns`;
/** Each player's own turns are counted. */
const turnsIn = ({ turn }: SowingReason): number => Math.floor(turn / 2);

function run(reason: SowingReason): string {
  return `${bonusTurns(reason.bonuses)}, and ${stones(reason.stones)} sown into the store`;
}

function when(reason: SowingReason): string {
  const later = turnsIn(reason);
  return later === 1 ? 'a turn later' : `${later} turns later`;
}

function within(reason: SowingReason, first: string): string {
  return turnsIn(reason) === 0 ? first : `over ${turnsIn(reason) + 1} turns`;
}

const REASONS: Record<SowingReason['kind'], (reason: SowingReason) => Phrase> = {
  allowedSteal: (reason) =>
    turnsIn(reason) === 0
      ? ['let', 'let', `the opponent steal ${stones(reason.stones)}`]
      : ['allow', 'allowed', `a steal of ${stones(reason.stones)} ${when(reason)}`],
  missedSteal: (reason) => [
    'miss',
    'missed',
    `a steal of ${stones(reason.stones)}${turnsIn(reason) === 0 ? '' : ` that comes ${when(reason)}`}`,
  ],
  missedBonuses: (reason) => ['miss', 'missed', run(reason)],
  allowedBonuses: (reason) => ['give', 'gave', `the opponent ${run(reason)}`],
  allowedSweep: (reason) => [
    'allow',
    'allowed',
    `an ending in which the opponent gets ${lastStones(reason)}`,
  ],
  missedSweep: (reason) => ['miss', 'missed', `an ending that gains ${lastStones(reason)}`],
  allowedStoring: (reason) => [
    'let',
    'let',
    `the opponent store ${counted(reason.stones, 'more stone')} ${within(reason, 'in reply')}`,
  ],
  missedStoring: (reason) => [
    'miss',
    'missed',
    `storing ${counted(reason.stones, 'more stone')} ${within(reason, 'this turn')}`,
  ],
};

/** To follow "Pit 4". */
function describeReason(reason: SowingReason, tense: Tense = 'past'): string {
  return inTense(REASONS[reason.kind](reason), tense);
}

/** A chart spans at least this lead, so that a close game looks close. */
const LEAST_LEAD = 8;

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
  if (grade === 'ungraded')
    return `Pit ${played} is not graded: the engine has only an estimate here.`;
  if (verdict.isOpening) return describeOpeningMove(verdict);
  if (grade === 'best')
    return `Pit ${played} ${isProvisional ? 'looks best:' : 'was best, and'} ${describeValue(value, !isProvisional)}.`;
  const fault = reason
    ? describeReason(reason)
    : `${isProvisional ? 'seems to give' : 'gave'} up ${stones(loss)} of lead`;
  const better =
    value < 0
      ? `${isProvisional ? 'seems' : 'was'} better, but ${worth(value, isProvisional)}`
      : worth(value, isProvisional);
  const turning = swing ? ` This turned a ${swing.from} into a ${swing.to}.` : '';
  return `Pit ${played} ${fault}; pit ${best} ${better}.${turning}`;
}

function isWrongChoice({ choice, isProvisional }: MancalaVerdict): boolean {
  return choice !== undefined && choice.value < 0 && !isProvisional;
}

export const MANCALA_WORDING: Wording<MancalaVerdict, MancalaSubject, MancalaTry> = {
  setting: ({ record }) => summariseRules(completeRules(record.rules), record),
  result: (subject) => describeResult(MANCALA_KIND, subject),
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
  chart(verdicts, { players: [south, north] }) {
    const leads = verdicts.flatMap(({ before, after }) => [Math.abs(before), Math.abs(after)]);
    const most = Math.max(LEAST_LEAD, ...leads);
    return {
      title: `${south!.name}’s lead with best play`,
      heightOf: (lead) => (lead + most) / (2 * most),
      labels: { low: `${north!.name} ahead by ${most}`, high: `${south!.name} ahead by ${most}` },
      briefLabels: { low: `${north!.name} +${most}`, high: `${south!.name} +${most}` },
      milestones: [],
    };
  },
  places: ({ reason }) => reason?.holes ?? [],
  grade({ grade, loss, isProvisional }) {
    if (grade === 'ungraded') return 'Not graded';
    const cost = loss > 0 ? `, −${stones(loss)}` : '';
    const basis = isProvisional ? 'estimated' : 'proven';
    return grade === 'forced' ? 'Forced' : `${capitalised(grade)}${cost} (${basis})`;
  },
  comment(verdict) {
    const { choice, isProvisional } = verdict;
    return (choice ? `${describeChoice(choice, isProvisional)} ` : '') + describeMove(verdict);
  },
  excuse({ seat, value, loss, isProvisional, isOpening }, { players }) {
    const isTrap = value < 0 && loss > 0 && !isProvisional && !isOpening;
    return isTrap && players[seat]!.level === 'perfect'
      ? 'Already lost, this level gives up stones to set a trap.'
      : undefined;
  },
  warning: ({ played, reason }) => `Pit ${played} ${describeReason(reason!, 'conditional')}.`,
  merit({ events }) {
    const [bonus, steal] = [bonusesIn(events), stolenIn(events)];
    const gain = steal > 0 ? `steals ${stones(steal)}` : bonus > 0 && 'earns a bonus turn';
    return gain ? `The hinted pit ${gain}.` : undefined;
  },
  played: ({ seat, played }, { players }) => `${players[seat]!.name} played pit ${played}`,
  secondTry({ verdict, move, result, value, loss, isProvisional }) {
    const pit = verdict.isOpening
      ? `After pit ${move}, ${describeOpening(value - loss, !isProvisional)}`
      : `Pit ${move} ${worth(value - loss, isProvisional)}`;
    const basis = isProvisional ? ' This is an estimate.' : '';
    if (result === 'best')
      return `${pit}, and no move ${isProvisional ? 'looks' : 'does'} better.${basis}`;
    return `${pit}. Another ${isProvisional ? 'looks' : 'is'} ${stones(loss)} better.${basis}`;
  },
};
