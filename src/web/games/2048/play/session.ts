// The browser's one 2048 session. Importing this opens the saved game, or starts one.
import { SAVED_2048 } from '../../../../games/2048/play/save.js';
import { Session2048 } from '../../../../games/2048/play/session.js';
import { STORED_NAMES } from '../../../../play/player-name.js';
import { scoreName } from '../../../platform/storage/score-name.js';
import { browserPorts } from '../../../features/play/ports.js';

export const session2048 = new Session2048({
  ...browserPorts(SAVED_2048),
  lastName: () => scoreName() || STORED_NAMES.alone,
});
