// Mancala on the analysis screen.
import { assessmentsOf, type Assessment } from '../../../../games/mancala/analysis/assessment.js';
import {
  MANCALA_NOTATION,
  mancalaFrame,
  type MancalaFrame,
} from '../../../../games/mancala/analysis/line.js';
import { MANCALA_KIND } from '../../../../games/mancala/kind.js';
import { describeSowing } from '../../../../games/mancala/rules/narration.js';
import { isOver } from '../../../../games/mancala/rules/position.js';
import { completeRules, startPosition } from '../../../../games/mancala/rules/rules.js';
import { describeStanding } from '../../../../play/match-narration.js';
import { MANCALA_ENGINE, pause } from '../../../platform/engines/coach-engines.js';
import { settings } from '../../../platform/storage/settings.js';
import { announce } from '../../../ui/notices.js';
import { analysisScreen } from '../../../features/analysis/screen.js';
import { MancalaSetUp } from './editor.js';
import { PlayOnDialog } from './play-on.js';
import { MancalaView, NAMES } from './view.js';

export const MancalaAnalysisScreen = analysisScreen<MancalaFrame, Assessment>({
  name: 'mancala',
  title: 'Mancala analysis',
  help: () => ({
    'A game played elsewhere':
      'Press Set up, and enter each hole’s stones round the board; South is your side. You get the whole best turn. Then tap the moves of both players to keep up.',
    'The numbers':
      'Each is how far ahead the mover ends after that pit, with best play. It is exact, unless it has ≥ (proven at least) or ≈ (an estimate).',
    Lines:
      'Tap a pit for either side. Best plays the whole turn, and the arrows step along the line.',
    Keys: '1 to 6 sow, P plays the best turn, ← and → step, and B has a screen reader read the board. In Set up, type a count and Space; Enter is Done.',
  }),
  prompt: 'Tap a pit to try a line',
  notation: MANCALA_NOTATION,
  example() {
    const rules = completeRules(settings.value.rules);
    return mancalaFrame(startPosition(rules), rules);
  },
  canMove: ({ state }) => !isOver(state),
  assess: ({ state: position, rules }, signal) =>
    assessmentsOf({ position, rules, engine: MANCALA_ENGINE, pause, signal }),
  bestTurn: ({ turn }) => turn.pits.map(String),
  tell({ state, events }) {
    const move = describeSowing(events, NAMES) || 'The start of the line.';
    announce(`${move} ${describeStanding(MANCALA_KIND, state, MANCALA_KIND.seats)}.`);
  },
  chipOf: (pit, { state: { turn } }) => ({
    face: pit,
    name: `${NAMES[turn]}’s pit ${pit}`,
    far: turn === 'north',
  }),
  arrowsStep: true,
  toggle: { icon: 'flip', label: 'Flip' },
  View: MancalaView,
  SetUp: MancalaSetUp,
  PlayOn: PlayOnDialog,
});
