// Mancala on the analysis screen.
import * as say from '../../../../messages/compiled/analysis-mancala.js';
import * as shared from '../../../../messages/compiled/analysis.js';
import { assessmentsOf, type Assessment } from '../../../../games/mancala/analysis/assessment.js';
import {
  MANCALA_NOTATION,
  mancalaFrame,
  type MancalaFrame,
} from '../../../../games/mancala/analysis/line.js';
import { MANCALA_KIND } from '../../../../games/mancala/kind.js';
import { describeSowing } from '../../../../games/mancala/rules/narration.js';
import { isOver, pitHole } from '../../../../games/mancala/rules/position.js';
import { completeRules, startPosition } from '../../../../games/mancala/rules/rules.js';
import { asSentence, describeStanding } from '../../../../play/match-narration.js';
import { describeHole, SIDE_NAMES } from '../../../../games/sowing/narration.js';
import { MANCALA_ENGINE, pause } from '../../../platform/engines/coach-engines.js';
import { settings } from '../../../platform/storage/settings.js';
import { announce } from '../../../ui/notices.js';
import { analysisScreen } from '../../../features/analysis/screen.js';
import { MancalaSetUp } from './editor.js';
import { PlayOnDialog } from './play-on.js';
import { MancalaView, NAMES } from './view.js';

export const MancalaAnalysisScreen = analysisScreen<MancalaFrame, Assessment>({
  name: 'mancala',
  title: say.title,
  help: () => ({
    [shared.elsewhereTitle]: say.elsewhere,
    [shared.numbersTitle]: say.numbers,
    [shared.linesTitle]: say.lines,
    [shared.keysTitle]: say.keys,
  }),
  prompt: say.prompt,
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
    const move = describeSowing(events, NAMES) || shared.lineStart;
    announce(`${move} ${asSentence(describeStanding(MANCALA_KIND, state, SIDE_NAMES))}`);
  },
  chipOf: (pit, { state: { turn } }) => ({
    face: pit,
    name: describeHole(pitHole(turn, Number(pit)), NAMES),
    far: turn === 'north',
  }),
  arrowsStep: true,
  toggle: { icon: 'flip', label: say.flip },
  View: MancalaView,
  SetUp: MancalaSetUp,
  PlayOn: PlayOnDialog,
});
