// Oware on the screens that serve every game for two.
import { hrefOf, withQuery } from '../../../core/routes.js';
import { OWARE_KIND } from '../../../games/oware/kind.js';
import { owareComputer } from '../../../games/oware/play/computer.js';
import { SAVED_OWARE } from '../../../games/oware/play/save.js';
import type { OwareState } from '../../../games/oware/rules/game.js';
import { formatState } from '../../../games/oware/rules/notation.js';
import type { OwareRecord } from '../../../games/oware/rules/record.js';
import type { OwareEvent } from '../../../games/oware/rules/sow.js';
import * as say from '../../../messages/compiled/sowing.js';
import { BoardPicture } from '../sowing/board/picture.js';
import { countsItem } from '../sowing/controls.js';
import type { Choices, TwoPlayerView } from '../two-player.js';
import { OWARE_BOARD } from './adapter.js';

const choices = {
  value: { level: 'beginner' } as Choices,
  update: (changes: Partial<Choices>) => void Object.assign(choices.value, changes),
};

export const OWARE_VIEW: TwoPlayerView<OwareRecord, OwareState, OwareEvent> = {
  ...OWARE_BOARD,
  kind: OWARE_KIND,
  saves: SAVED_OWARE,
  choices,
  controls: say.controls,
  Picture: BoardPicture,
  menu: () => [countsItem()],
  computer: async () =>
    owareComputer(await (await import('../../platform/engines/engines.js')).owareEngine()),
  analysisLink: (_, { start, moves }, at) =>
    withQuery(
      hrefOf('/:game/analysis', { game: 'oware' }),
      new URLSearchParams({ position: formatState(start), moves, at: String(at) }),
    ),
};
