// A grid as the course prints it.
import { maxTile, type Cell, type Grid } from './grid.js';

export const JAVA_CELL_WIDTH = 5;

export function tileText(tile: number): string {
  return Number.isInteger(tile) ? BigInt(tile).toString() : String(tile);
}

/**
 * Left-aligned cells, `-` for an empty one and `**` for each of `open`, a newline after every row.
 * Columns are five wide, or wider when a tile would otherwise touch its neighbour.
 */
export function printedGrid(grid: Grid, open: readonly Cell[] = []): string {
  const width = Math.max(JAVA_CELL_WIDTH, tileText(maxTile(grid)).length + 1);
  const cells = grid.map((tiles) => tiles.map((tile) => (tile === 0 ? '-' : tileText(tile))));
  for (const { row, col } of open) if (cells[row]?.[col] !== undefined) cells[row][col] = '**';
  return cells.map((texts) => `${texts.map((text) => text.padEnd(width)).join('')}\n`).join('');
}
