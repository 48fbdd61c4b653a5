// The rules in words, derived from the rules in force so that they cannot disagree with play.
import { counted } from '../../../core/text.js';
import type { Fairness, RuleText } from '../../../core/two-player.js';
import { DEFAULT_RULES, type Rules } from './rules.js';

export const LEFTOVER_LABELS: Record<Rules['leftovers'], string> = {
  owner: 'Their owner keeps them',
  emptier: 'The player who ran out takes them',
  nobody: 'Nobody counts them',
};

export const FAIRNESS_NOTES: Record<keyof Fairness, string> = {
  pie: 'After the first turn, the second player may swap sides.',
  randomStart: 'The stones start scattered, the same way on both sides.',
};

const PIE_RULE: RuleText = {
  title: 'Pie rule',
  text: `${FAIRNESS_NOTES.pie} Whoever started then moves again, from the other side. So it pays to open evenly.`,
};

const LEFTOVER_SENTENCES: Record<Rules['leftovers'], string> = {
  owner: 'Each player keeps the stones left on their own side.',
  emptier: 'The player who ran out takes the stones left on the other side.',
  nobody: 'Stones left in the pits count for nobody.',
};

function lastStoneRule({ mode, emptyCapture }: Rules): RuleText {
  if (mode === 'avalanche') {
    return {
      title: 'Avalanche',
      text: 'If your last stone lands in a pit that has stones, on either side, pick them all up and sow on. Your move ends in an empty pit. Nothing is stolen.',
    };
  }
  const whenOppositeIsEmpty = emptyCapture
    ? 'your stone goes to your store alone'
    : 'your stone stays where it is';
  return {
    title: 'Steal',
    text: `If your last stone lands in an empty pit of yours, it goes to your store with all the stones across from it. If that pit is empty too, ${whenOppositeIsEmpty}.`,
  };
}

export function explainRules(rules: Rules, { pie, randomStart }: Fairness = {}): RuleText[] {
  const start = randomStart
    ? FAIRNESS_NOTES.randomStart
    : `Each pit starts with ${counted(rules.stones, 'stone')}.`;
  return [
    {
      title: 'Goal',
      text: `${start} Finish with more stones in your store than your opponent.`,
    },
    {
      title: 'Sow',
      text: 'Pick one of your pits. Its stones drop one by one into the next holes, counter-clockwise: your own store too, but never your opponent’s.',
    },
    { title: 'Bonus turn', text: 'If your last stone lands in your store, you move again.' },
    lastStoneRule(rules),
    ...(pie ? [PIE_RULE] : []),
    {
      title: 'The end',
      text: `The game ends when either side’s pits are all empty. ${LEFTOVER_SENTENCES[rules.leftovers]} Equal stores draw.`,
    },
  ];
}

/** The rules in a few words: `4 stones, capture`. */
export function summariseRules(rules: Rules, { pie, randomStart }: Fairness = {}): string {
  return [
    counted(rules.stones, 'stone'),
    summariseSowing(rules),
    randomStart && 'random board',
    pie && 'pie rule',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The same without the stones a pit, which mean nothing in a position that was set up. */
export function summariseSowing(rules: Rules): string {
  return [
    rules.mode,
    rules.mode === 'capture' && rules.emptyCapture && 'empty steals',
    rules.leftovers !== DEFAULT_RULES.leftovers &&
      (rules.leftovers === 'nobody' ? 'no leftovers' : 'leftovers to the emptier'),
  ]
    .filter(Boolean)
    .join(', ');
}
