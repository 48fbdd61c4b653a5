// A Mancala game in progress, and its save.
import type { Migration } from '../../../core/document.js';
import { MANCALA_KIND } from '../kind.js';
import { SIDES, type Position, type Side } from '../rules/position.js';
import type { MancalaRecord } from '../rules/record.js';
import type { MancalaEvent } from '../rules/sow.js';
import { matchSave, savedMatch, type Match } from '../../../play/match.js';
import { localSeat, type Seat } from '../../../play/seat.js';

export type MancalaMatch = Match<MancalaRecord, Position, MancalaEvent>;

interface Format1 {
  readonly names: Record<Side, string>;
  readonly computer: { readonly side: Side; readonly level: string } | null;
}

/**
 * Format 1 had `names` and `computer`, or `players` where one of them was elsewhere. At first it had
 * no `keptId`, and the history kept a game under its own id.
 */
const listPlayers: Migration = (older) => {
  if ('players' in older) return older;
  const { names, computer } = older as unknown as Format1;
  const players = SIDES.map((side): Seat =>
    side === computer?.side
      ? { kind: 'engine', name: names[side], level: computer.level }
      : localSeat(names[side]),
  );
  return { keptId: older['id'], ...older, players };
};

export const MANCALA_SAVE = { ...matchSave(MANCALA_KIND), migrations: [listPlayers] };

export const SAVED_MANCALA = savedMatch(MANCALA_KIND, MANCALA_SAVE);
