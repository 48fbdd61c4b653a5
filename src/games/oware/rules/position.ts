// An Oware position: the start, the pits that may be sown, and whether the board itself ends the game.
import {
  opponentOf,
  pitHole,
  PITS,
  SIDES,
  stonesOnSide,
  storeOf,
  type Position,
} from '../../sowing/board.js';

export const SEEDS = 48;
export const WINNING_SEEDS = 25;

export function startPosition(): Position {
  return { holes: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: 'south' };
}

export function hasMajority(position: Position): boolean {
  return SIDES.some((side) => storeOf(position, side) >= WINNING_SEEDS);
}

/** The opponent has no seeds, so only a move that gives them some may be played. */
export function mustFeed({ holes, turn }: Position): boolean {
  return stonesOnSide(holes, opponentOf(turn)) === 0;
}

export function legalPits(position: Position): number[] {
  if (hasMajority(position)) return [];
  const fewest = (pit: number): number => (mustFeed(position) ? PITS.length + 1 - pit : 1);
  return PITS.filter((pit) => position.holes[pitHole(position.turn, pit)]! >= fewest(pit));
}

export function isOver(position: Position): boolean {
  return legalPits(position).length === 0;
}
