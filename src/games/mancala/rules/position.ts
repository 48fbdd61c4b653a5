// A Mancala position: the sowing games' board, and when and where it may be played.
import { pitHole, PITS, SIDES, stonesOnSide, type Position } from '../../sowing/board.js';

export * from '../../sowing/board.js';

export function isOver({ holes }: Position): boolean {
  return SIDES.some((side) => stonesOnSide(holes, side) === 0);
}

/** The pits that the side to move may sow; none once the game is over. */
export function legalPits(position: Position): number[] {
  if (isOver(position)) return [];
  return PITS.filter((pit) => position.holes[pitHole(position.turn, pit)]! > 0);
}
