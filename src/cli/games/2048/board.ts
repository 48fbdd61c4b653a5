// Draws a 2048 grid as coloured tiles, or as a ruled table without colour.
import type { Event2048 } from '../../../games/2048/rules/game.js';
import type { Cell, Grid } from '../../../games/2048/rules/grid.js';
import { tileText } from '../../../games/2048/rules/print.js';
import { Canvas, type Box } from '../../terminal/canvas.js';
import type { Space } from '../../terminal/screen.js';
import type { Style } from '../../terminal/style.js';

const [BLACK, WHITE, BOARD, EMPTY] = [16, 231, 235, 237];
/** The colour of 2, 4, 8 and so on, each with a number at 4.5:1 contrast or more. */
const TILE_STYLES: readonly Style[] = [
  ...[195, 152, 116, 73].map((bg) => ({ bg, fg: BLACK })),
  ...[24, 25, 97].map((bg) => ({ bg, fg: WHITE })),
  ...[176, 211, 209, 220, 149, 71].map((bg) => ({ bg, fg: BLACK })),
  ...[23, 124, 54].map((bg) => ({ bg, fg: WHITE })),
  { bg: WHITE, fg: BLACK },
];

/** A cell's width, the distances from one cell to the next, and the margin above the first. */
interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly across: number;
  readonly down: number;
  readonly top: number;
}

/** Largest first. Heights are in lines, and a tile's number is always on a whole line. */
const GEOMETRIES: readonly Geometry[] = [
  { width: 8, height: 3, across: 10, down: 4, top: 1 },
  { width: 6, height: 2, across: 8, down: 3, top: 0.5 },
  { width: 6, height: 2, across: 7, down: 3, top: 0.5 },
  { width: 6, height: 1.5, across: 7, down: 2, top: 0.5 },
];

/** A move on its way: `progress` runs from 0 to 1. */
export interface TiltAnimation {
  readonly events: readonly Event2048[];
  readonly progress: number;
}

/** A tile's number; past six digits in powers of 1,024, so 1M is 1,048,576. */
function labelOf(tile: number): string {
  const text = tileText(tile);
  if (text.length <= 6) return text;
  const power = Math.round(Math.log2(tile));
  const unit = 'MGTPE'[Math.floor(power / 10) - 2];
  return unit ? `${2 ** (power % 10)}${unit}` : `2^${power}`;
}

function sizeOf(cells: number, { width, across, down, top }: Geometry): Omit<Box, 'x' | 'y'> {
  return {
    width: cells * across + across - width,
    height: cells * down + (down === 3 ? 0 : Math.ceil(top)),
  };
}

/** Every tile and where it is now. During a slide, a new tile has not appeared yet. */
function tilesOf(grid: Grid, slide?: TiltAnimation): { at: Cell; value: number }[] {
  const resting = grid.map((tiles) => [...tiles]);
  const moving = (slide?.events ?? []).flatMap((event) => {
    if (event.type === 'spawned') resting[event.at.row]![event.at.col] = 0;
    if (event.type !== 'slid' && event.type !== 'merged') return [];
    const { to } = event;
    resting[to.row]![to.col] = 0;
    const origins = [event.from].flat();
    const between = (from: number, end: number): number => from + (end - from) * slide!.progress;
    return origins.map(({ row, col }) => ({
      at: { row: between(row, to.row), col: between(col, to.col) },
      value: event.value / origins.length,
    }));
  });
  const still = resting.flatMap((tiles, row) =>
    tiles.map((value, col) => ({ at: { row, col }, value })),
  );
  return [...still.filter(({ value }) => value !== 0), ...moving];
}

function drawTiles(grid: Grid, geometry: Geometry, slide?: TiltAnimation): string[] {
  const { width, height, across, down, top } = geometry;
  const size = sizeOf(grid.length, geometry);
  const canvas = new Canvas(size.width, size.height);
  const boxOf = ({ row, col }: Cell): Box => ({
    x: across - width + Math.round(col * across),
    y: top + Math.round(row * down),
    width,
    height,
  });
  const boardHeight = height === 1.5 ? size.height - 0.5 : size.height;
  canvas.fill({ x: 0, y: 0, width: size.width, height: boardHeight }, BOARD);
  grid.forEach((tiles, row) => tiles.forEach((_, col) => canvas.fill(boxOf({ row, col }), EMPTY)));
  for (const { at, value } of tilesOf(grid, slide)) {
    const box = boxOf(at);
    const { bg, fg } = TILE_STYLES[Math.log2(value) - 1] ?? TILE_STYLES.at(-1)!;
    canvas.fill(box, bg!);
    canvas.label(box, Math.floor(box.y + height / 2), labelOf(value), { fg, bold: true });
  }
  return canvas.lines();
}

function drawTable(grid: Grid, isLarge: boolean): string[] {
  const width = isLarge ? 8 : 6;
  const rule = ([left, middle, right]: string): string =>
    left + grid.map(() => '─'.repeat(width)).join(middle) + right;
  const line = (texts: readonly string[]): string => {
    const cells = texts.map((text) => text.padStart(Math.ceil((width + text.length) / 2)));
    return `│${cells.map((cell) => cell.padEnd(width)).join('│')}│`;
  };
  const padding = isLarge ? [line(grid.map(() => ''))] : [];
  const rows = grid.flatMap((tiles, row) => [
    rule(row === 0 ? '╭┬╮' : '├┼┤'),
    ...padding,
    line(tiles.map((tile) => (tile === 0 ? '' : labelOf(tile)))),
    ...padding,
  ]);
  return [...rows, rule('╰┴╯')];
}

/** The grid, as large as the space allows. */
export function drawGrid(grid: Grid, space: Space, slide?: TiltAnimation): string[] {
  const fitting = GEOMETRIES.find((geometry) => {
    const { width, height } = sizeOf(grid.length, geometry);
    return width <= space.width && height <= space.height;
  });
  if (!space.hasColour) return drawTable(grid, fitting === GEOMETRIES[0]);
  return drawTiles(grid, fitting ?? GEOMETRIES.at(-1)!, slide);
}
