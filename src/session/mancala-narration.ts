// Sentences about a Mancala position, for screens that name the players by side.
import { MANCALA_KIND } from '../games/mancala/kind.js';
import type { Position } from '../games/sowing/board.js';
import type { Names } from '../games/sowing/narration.js';
import * as match from './match-narration.js';

export { describeSowing } from '../games/mancala/narration.js';
export { describeBoard, describeHole } from '../games/sowing/narration.js';

export function describeStanding(position: Position, { south, north }: Names): string {
  return match.describeStanding(MANCALA_KIND, position, [south, north]);
}
