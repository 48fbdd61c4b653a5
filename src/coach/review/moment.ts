// One move from one position, as a game of its own that can be reviewed.
import type { GameName } from '../../core/game.js';
import type { State2048 } from '../../games/2048/game.js';
import { record2048 } from '../../games/2048/record.js';
import { formatPosition } from '../../games/mancala/notation.js';
import type { Position } from '../../games/mancala/position.js';
import { mancalaRecord, type MancalaRecord } from '../../games/mancala/record.js';
import type { GameRecord } from '../../games/record.js';

type Origin = Omit<GameRecord, 'moves'>;

const RECORDS: Record<GameName, { from(state: unknown, origin: Origin): GameRecord }> = {
  mancala: {
    from: (position: Position, { rules = {} }: Omit<MancalaRecord, 'moves'>) =>
      mancalaRecord(rules, '', formatPosition(position)),
  },
  '2048': { from: ({ grid }: State2048) => ({ ...record2048(grid.length, '0'), start: { grid } }) },
};

/** `state` is from a game that began as `origin`, whose rules it keeps. */
export function momentRecord(origin: Origin, state: unknown, letter: string): GameRecord {
  return { ...RECORDS[origin.game].from(state, origin), moves: letter };
}
