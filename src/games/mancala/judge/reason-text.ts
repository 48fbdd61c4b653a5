// A Mancala reason in words.
import { inTense, type Phrase, type Tense } from '../../../coach/review/phrase.js';
import { counted } from '../../../core/text.js';
import type { SowingReason } from './reason.js';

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
export function describeReason(reason: SowingReason, tense: Tense = 'past'): string {
  return inTense(REASONS[reason.kind](reason), tense);
}
