// New tiles: where one appears, what it is worth, and how records spell it.
import * as say from '../../../messages/compiled/record-2048.js';
import type { RandomSource } from '../../../core/random.js';
import type { Cell, Grid } from './grid.js';

export const CHANCE_OF_FOUR = 0.1;

/** Draws one of `places`, which must not be empty, and then a value: the order the Java course uses. */
export function drawSpawn<Place>(
  places: readonly Place[],
  random: RandomSource,
): { at: Place; value: number; random: RandomSource } {
  const place = random.nextInt(places.length);
  const chance = place.next.nextDouble();
  return {
    at: places[place.value]!,
    value: chance.value < CHANCE_OF_FOUR ? 4 : 2,
    random: chance.next,
  };
}

export interface NewTile {
  readonly at: Cell;
  readonly value: number;
}

const COLUMNS = 'abcdefghijklmnop';

/** `2d1` is a 2 in column d of row 1. */
export function formatNewTile({ at, value }: NewTile): string {
  return `${value}${COLUMNS[at.col]}${at.row + 1}`;
}

export function parseNewTile(text: string): NewTile | undefined {
  const [, value, column, row] = /^([24])([a-p])([1-9]\d?)$/.exec(text) ?? [];
  if (!value) return undefined;
  return { at: { row: Number(row) - 1, col: COLUMNS.indexOf(column!) }, value: Number(value) };
}

/** Why a tile cannot appear on a grid, if it cannot. */
export function obstacleTo({ at }: NewTile, grid: Grid): string | undefined {
  const tile = grid[at.row]?.[at.col];
  if (tile === 0) return undefined;
  const place = { row: at.row + 1, column: at.col + 1 };
  return tile ? say.cellTaken(place) : say.offTheBoard(place);
}
