// Oware under review, where a game can also be saved for other programs.
import { ok } from '../../../../core/result.js';
import { formatOgnGame } from '../../../../games/oware/play/ogn-game.js';
import type { OwareRecord } from '../../../../games/oware/rules/record.js';
import * as say from '../../../../messages/compiled/oware-notation.js';
import { twoPlayerReview } from '../../../features/review/view-two-player.js';
import { OWARE_VIEW } from '../view.js';

export const OWARE_REVIEW: ReturnType<typeof twoPlayerReview> = {
  ...twoPlayerReview(OWARE_VIEW),
  export: {
    label: say.ognFile,
    extension: 'ogn',
    bytesOf: (record: OwareRecord, players) =>
      ok(new TextEncoder().encode(formatOgnGame({ record, players }))),
  },
};
