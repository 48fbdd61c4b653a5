// What a Mancala review says.
import type { Wording } from '../../../coach/review/judge.js';
import { inWords, stating, type Statement } from '../../../coach/review/statement.js';
import { describeResult } from '../../../coach/review/two-player.js';
import { frameAt } from '../../../core/timeline.js';
import * as say from '../../../messages/compiled/comments-mancala.js';
import { isBookRules } from '../engine/book.js';
import { MANCALA_KIND } from '../kind.js';
import { stonesInPlay } from '../rules/position.js';
import { completeRules, startPosition } from '../rules/rules.js';
import {
  BLUNDER_STONES,
  MISTAKE_STONES,
  type MancalaSubject,
  type MancalaTry,
  type MancalaVerdict,
} from './judge.js';
import { outcomeOf } from './outcome.js';
import type { SowingReason } from './reason.js';
import { bonusesIn, stolenIn } from './turns.js';

const state = stating(say);

/** A chart spans at least this lead, so that a close game looks close. */
const LEAST_LEAD = 8;

/** By kind of reason: what a pit did, and what it would do. */
const REASONS = {
  allowedSteal: [state.allowedSteal, state.allowedStealWarning],
  missedSteal: [state.missedSteal, state.missedStealWarning],
  allowedBonuses: [state.allowedBonuses, state.allowedBonusesWarning],
  missedBonuses: [state.missedBonuses, state.missedBonusesWarning],
  allowedSweep: [state.allowedSweep, state.allowedSweepWarning],
  missedSweep: [state.missedSweep, state.missedSweepWarning],
  allowedStoring: [state.allowedStoring, state.allowedStoringWarning],
  missedStoring: [state.missedStoring, state.missedStoringWarning],
} as const;

function stateReason(pit: number, reason: SowingReason, isWarning = false): Statement {
  const { kind, stones, bonuses } = reason;
  // Each player's own turns are counted.
  const later = Math.floor(reason.turn / 2);
  return REASONS[kind][isWarning ? 1 : 0]({ pit, stones, bonuses, later, turns: later + 1 });
}

function changeIn({ from, to }: NonNullable<MancalaVerdict['swing']>): string {
  if (from === 'draw') return 'drawToLoss';
  return to === 'draw' ? 'winToDraw' : 'winToLoss';
}

/** An opening is worth what the better side then has. */
function stateOpening(pit: number, value: number, isProven: boolean): Statement {
  return state.afterOpening({ pit, ...outcomeOf(Math.abs(value), isProven) });
}

function stateMove(verdict: MancalaVerdict): Statement[] {
  const { played: pit, best, grade, value, loss, reason, swing } = verdict;
  const isProven = !verdict.isProvisional;
  if (grade === 'forced') return [state.onlyMove({ pit })];
  if (grade === 'ungraded') return [state.ungraded({ pit })];
  if (verdict.isOpening) {
    const left = stateOpening(pit, value - loss, isProven);
    return loss === 0
      ? [state.evenest({ pit, isProven }), left]
      : [state.uneven({ pit, isProven }), left, stateOpening(best, value, isProven)];
  }
  if (grade === 'best') return [state.best({ pit, ...outcomeOf(value, isProven) })];
  const gaveUp = isProven ? state.gaveUp : state.seemsToGiveUp;
  return [
    reason ? stateReason(pit, reason) : gaveUp({ pit, stones: loss }),
    ...(swing ? [state.turned({ change: changeIn(swing) })] : []),
    state.better({ pit: best, ...outcomeOf(value, isProven) }),
  ];
}

function isWrongChoice({ choice, isProvisional }: MancalaVerdict): boolean {
  return choice !== undefined && choice.value < 0 && !isProvisional;
}

/** Elsewhere `perfect` may only estimate, and then it does not know that it has lost. */
function isSolvedAt(index: number, { record, timeline }: MancalaSubject): boolean {
  const stones = stonesInPlay(frameAt(timeline, index).state);
  return isBookRules(completeRules(record.rules)) && stones <= stonesInPlay(startPosition());
}

export const MANCALA_WORDING: Wording<MancalaVerdict, MancalaSubject, MancalaTry> = {
  setting: ({ record }) => MANCALA_KIND.narration.setting(record),
  result: (subject) => describeResult(MANCALA_KIND, subject),
  overview(verdicts, { players, you }) {
    const last = verdicts.findLast((verdict) => verdict.swing ?? isWrongChoice(verdict));
    if (last?.swing) {
      // The game turned again later, among moves that are only estimated.
      if (Math.sign(last.after) !== Math.sign(verdicts.at(-1)!.after))
        return [state.turnUnproven()];
      const { name } = players[last.seat]!;
      return [
        state.turnedOnMove({
          move: last.index + 1,
          name,
          isYou: last.seat === you,
          change: changeIn(last.swing),
        }),
      ];
    }
    if (last?.choice) {
      const { seat, swapped } = last.choice;
      return [state.lostByChoice({ name: players[seat]!.name, isYou: seat === you, swapped })];
    }
    const isEstimated = verdicts.some(({ isProvisional }) => isProvisional);
    return [isEstimated ? state.perhapsUnchanged() : state.unchanged()];
  },
  chart(verdicts, { players: [south, north], you }) {
    const leads = verdicts.flatMap(({ before, after }) => [Math.abs(before), Math.abs(after)]);
    const most = Math.max(LEAST_LEAD, ...leads);
    return {
      title: say.chartTitle,
      meaning: say.chartMeaning,
      heightOf: (lead) => (lead + most) / (2 * most),
      labels: {
        low: say.chartAhead({ name: north!.name, isYou: you === 1, lead: most }),
        high: say.chartAhead({ name: south!.name, isYou: you === 0, lead: most }),
      },
      milestones: [],
    };
  },
  glossary: () => ({
    grades: {
      inaccuracy: say.inaccuracyMeaning({ stones: MISTAKE_STONES }),
      mistake: say.mistakeMeaning({ stones: MISTAKE_STONES }),
      blunder: say.blunderMeaning({ stones: BLUNDER_STONES }),
    },
    others: [{ term: say.estimateTerm, meaning: say.estimateMeaning }],
  }),
  places: ({ reason }) => reason?.holes ?? [],
  grade({ grade, loss, isProvisional }) {
    if (grade === 'ungraded') return [state.gradeNone()];
    if (grade === 'forced') return [state.gradeForced()];
    if (grade === 'best') return [isProvisional ? state.gradeLikelyBest() : state.gradeBest()];
    return [(isProvisional ? state.gradeLikelyError : state.gradeError)({ grade, stones: loss })];
  },
  comment(verdict) {
    const { choice, isProvisional } = verdict;
    if (!choice) return stateMove(verdict);
    const chosen = choice.swapped ? state.swapped : state.kept;
    return [chosen(outcomeOf(choice.value, !isProvisional)), ...stateMove(verdict)];
  },
  excuse({ index, seat, value, loss, isProvisional, isOpening }, subject) {
    const isTrap = value < 0 && loss > 0 && !isProvisional && !isOpening;
    return isTrap && subject.players[seat]!.level === 'perfect' && isSolvedAt(index, subject)
      ? [state.trap()]
      : undefined;
  },
  warning: ({ played, reason }) => inWords([stateReason(played, reason!, true)]),
  merit({ events }) {
    const stones = stolenIn(events);
    if (stones > 0) return say.hintSteals({ stones });
    return bonusesIn(events) > 0 ? say.hintBonus : undefined;
  },
  secondTry({ verdict, move: pit, result, value, loss, isProvisional }) {
    const isProven = !isProvisional;
    return inWords([
      verdict.isOpening
        ? stateOpening(pit, value - loss, isProven)
        : state.tried({ pit, ...outcomeOf(value - loss, isProven) }),
      result === 'best'
        ? state.triedBest({ isProven })
        : state.triedWorse({ isProven, stones: loss }),
      ...(isProven ? [] : [state.estimate()]),
    ]);
  },
};
