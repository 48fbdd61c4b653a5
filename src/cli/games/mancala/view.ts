// Mancala in the terminal: its engine, and the questions about its house rules.
import { mancalaComputer } from '../../../games/mancala/engine/computer.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import type { MancalaRecord } from '../../../games/mancala/rules/record.js';
import { FAIRNESS_NOTES, LEFTOVER_LABELS } from '../../../games/mancala/rules/rules-text.js';
import {
  completeRules,
  LEFTOVERS,
  MODES,
  STONE_CHOICES,
} from '../../../games/mancala/rules/rules.js';
import { startMancalaEngine } from '../../../node/threads/client.js';
import { SAVED_MANCALA, type MancalaMatch } from '../../../games/mancala/play/save.js';
import { engineLevelIn } from '../../../play/seat.js';
import { choice } from '../../screens/match-setup.js';
import type { RulesForm, SowingView, TerminalEngine } from '../sowing/view.js';
import * as say from '../../../messages/compiled/terminal-mancala.js';

const FAIR_STARTS = ['none', 'pie', 'random', 'both'];

/** Scripts answer by position, so they are not asked this: flags give them a fair start. */
const FAIRNESS = choice('fairness', say.fairStart, {
  none: [say.none, say.noneNote],
  pie: [say.pie, FAIRNESS_NOTES.pie],
  random: [say.random, FAIRNESS_NOTES.randomStart],
  both: [say.both, say.bothNote],
});

const RULES_FORM: RulesForm = {
  fields: ({ mode }, isScripted) => [
    choice(
      'stones',
      say.stones,
      Object.fromEntries(STONE_CHOICES.map((stones) => [stones, [String(stones)] as const])),
    ),
    choice('mode', say.mode, {
      capture: [say.capture, say.captureNote],
      avalanche: [say.avalanche, say.avalancheNote],
    }),
    ...(mode === 'capture'
      ? [
          choice('emptyCapture', say.emptyCapture, {
            no: [say.no, say.noNote],
            yes: [say.yes, say.yesNote],
          }),
        ]
      : []),
    choice('leftovers', say.leftovers, {
      owner: [say.owner, LEFTOVER_LABELS.owner],
      emptier: [say.emptier, LEFTOVER_LABELS.emptier],
      nobody: [say.nobody, LEFTOVER_LABELS.nobody],
    }),
    ...(isScripted ? [] : [FAIRNESS]),
  ],
  answersOf(origin: MancalaRecord) {
    const { stones, mode, emptyCapture, leftovers } = completeRules(origin.rules);
    return {
      stones: STONE_CHOICES.some((each) => each === stones) ? String(stones) : '4',
      mode,
      emptyCapture: emptyCapture ? 'yes' : 'no',
      leftovers,
      fairness: FAIR_STARTS[Number(!!origin.pie) + 2 * Number(!!origin.randomStart)]!,
    };
  },
  flagsOf: ({ stones, mode, emptyCapture, leftovers, fairness }) => ({
    stones: Number(stones),
    mode: MODES.find((known) => known === mode),
    emptyCapture: mode === 'capture' && emptyCapture === 'yes',
    leftovers: LEFTOVERS.find((known) => known === leftovers),
    pie: fairness === 'pie' || fairness === 'both',
    randomBoard: fairness === 'random' || fairness === 'both',
  }),
};

function startEngine(): TerminalEngine {
  const engine = startMancalaEngine();
  return {
    computer: (seed) => mancalaComputer(engine, seed),
    async forReview() {
      const { timedBudget } = await import('../../../games/mancala/judge/timed-budget.js');
      return { mancala: (rules) => timedBudget(engine, rules, () => performance.now()) };
    },
    warmUp({ seats, origin }: MancalaMatch) {
      // Should the solver's tables fail to build, a move says so.
      if (engineLevelIn(seats) === 'perfect')
        engine.warmUp(completeRules(origin.rules)).catch(() => {});
    },
    close: () => engine.close(),
  };
}

export const MANCALA_TERMINAL: SowingView = {
  kind: MANCALA_KIND,
  saves: SAVED_MANCALA,
  rulesForm: RULES_FORM,
  startEngine,
};
