// The sowing games' board in words.
import {
  isStore,
  opponentOf,
  ownerOf,
  pitHole,
  pitNumber,
  PITS,
  storeOf,
  type Position,
  type Side,
} from './board.js';

export type Names = Readonly<Record<Side, string>>;

/** A hole's name: `Ada’s pit 3` or `Ada’s store`. */
export function describeHole(hole: number, names: Names): string {
  return `${names[ownerOf(hole)]}’s ${isStore(hole) ? 'store' : `pit ${pitNumber(hole)}`}`;
}

/** Every count on the board, the mover's side first. */
export function describeBoard(position: Position, names: Names): string {
  const describeSide = (side: Side): string => {
    const pits = PITS.map((pit) => position.holes[pitHole(side, pit)]).join(', ');
    return `${names[side]}’s pits: ${pits}. Store: ${storeOf(position, side)}.`;
  };
  return `${describeSide(position.turn)} ${describeSide(opponentOf(position.turn))}`;
}
