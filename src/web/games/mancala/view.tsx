// Mancala on the screens that serve every game for two.
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import { mancalaComputer } from '../../../games/mancala/engine/computer.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { asLevel } from '../../../games/mancala/opponents.js';
import type { MancalaRecord } from '../../../games/mancala/rules/record.js';
import { FAIRNESS_NOTES } from '../../../games/mancala/rules/rules-text.js';
import { completeRules } from '../../../games/mancala/rules/rules.js';
import type { MancalaEvent } from '../../../games/mancala/rules/sow.js';
import type { Position } from '../../../games/sowing/board.js';
import { SAVED_MANCALA } from '../../../games/mancala/play/save.js';
import * as say from '../../../messages/compiled/sowing.js';
import { BoardPicture } from '../sowing/board/picture.js';
import { settings } from '../../platform/storage/settings.js';
import { countsItem } from '../sowing/controls.js';
import type { TwoPlayerView } from '../two-player.js';
import { MANCALA_BOARD } from './adapter.js';
import { HouseRules } from './house-rules.js';

export const MANCALA_VIEW: TwoPlayerView<MancalaRecord, Position, MancalaEvent> = {
  ...MANCALA_BOARD,
  kind: MANCALA_KIND,
  saves: SAVED_MANCALA,
  choices: {
    get value() {
      return settings.value;
    },
    update: ({ level, ...fairness }) =>
      settings.update({ ...fairness, ...(level && { level: asLevel(level) }) }),
  },
  controls: say.controls,
  fairnessNotes: FAIRNESS_NOTES,
  RuleFields: () => (
    <HouseRules
      rules={completeRules(settings.value.rules)}
      onChange={(rules) => settings.update({ rules })}
    />
  ),
  Picture: BoardPicture,
  menu: () => [countsItem()],
  computer: async () =>
    mancalaComputer(await (await import('../../platform/engines/engines.js')).mancalaEngine()),
  analysisLink: ({ rules }, { start, moves }, at) =>
    mancalaAnalysisLink(start, completeRules(rules), { moves: [...moves], at }),
};
