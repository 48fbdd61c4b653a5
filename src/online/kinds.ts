// Every game that can be hosted.
import type { GameName } from '../core/game.js';
import { RACE_KIND } from './2048/kind.js';
import type { HostedKind } from './kind.js';
import { LIVE_MANCALA_KIND } from './mancala/kind.js';

export const HOSTED_KINDS: Readonly<Record<GameName, HostedKind>> = {
  mancala: LIVE_MANCALA_KIND,
  '2048': RACE_KIND,
};
