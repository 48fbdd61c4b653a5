// Draws the sowing board: wood, hollows and glass stones, or outlines without colour.
import {
  bySide,
  HOLE_COUNT,
  isStore,
  opponentOf,
  ownerOf,
  pitNumber,
  type Side,
} from '../../../games/sowing/board.js';
import { Canvas, type Box } from '../../terminal/canvas.js';
import { clipped, paint, STYLES, widthOf } from '../../terminal/style.js';
import * as say from '../../../messages/compiled/terminal.js';

const [WOOD, EDGE, HOLLOW, LIT_HOLLOW, RING, INK] = [137, 94, 234, 238, 230, 16];
const STONE_COLOURS = [203, 81, 221, 114, 177, 215, 75];
const [HOLE_WIDTH, HOLE_PITCH, PIT_HEIGHT] = [7, 9, 4];
const [TOP_PITS, BOTTOM_PITS] = [3, 8];

const BOARD_WIDTH = 8 * HOLE_PITCH + 2;
/** The board with a line of pit numbers above and below it. */
const HEIGHT = 15;

export interface BoardView {
  readonly holes: readonly number[];
  /** The side whose pits are in the bottom row. */
  readonly near: Side;
  /** The pits that may be sown, whose numbers stand out. */
  readonly legal: readonly number[];
  readonly cursor: number | null;
  /** Holes that stones are leaving or reaching. */
  readonly lit: readonly number[];
  readonly hinted: number | null;
}

/** A hole's column, 0 to 7 from the left, and whether it belongs to the bottom side. */
export function columnOfHole(hole: number, near: Side): { column: number; isNear: boolean } {
  const isNear = ownerOf(hole) === near;
  return { column: isNear ? pitNumber(hole) : 7 - pitNumber(hole), isNear };
}

function boxOf(hole: number, near: Side): Box {
  const { column, isNear } = columnOfHole(hole, near);
  return {
    x: 2 + column * HOLE_PITCH,
    y: isNear && !isStore(hole) ? BOTTOM_PITS : TOP_PITS,
    width: HOLE_WIDTH,
    height: isStore(hole) ? BOTTOM_PITS + PIT_HEIGHT - TOP_PITS : PIT_HEIGHT,
  };
}

/** Where stones rest in a hollow, in the order they arrive: from the middle out, spaced at first. */
function restingPlaces({ x, y, width, height }: Box, hasColour: boolean): [number, number][] {
  const places: { at: [number, number]; order: number }[] = [];
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const rims = Number(row === 0 || row === height - 1) + Number(col === 0 || col === width - 1);
      if (rims > (hasColour ? 1 : 0)) continue;
      const distance = Math.hypot(col - (width - 1) / 2, (row - (height - 1) / 2) * 2);
      const isBetween = (row === 0 || row === height - 1) === (col % 2 === 0);
      places.push({ at: [x + col, y + row], order: distance + (isBetween ? 100 : 0) });
    }
  }
  return places.sort((a, b) => a.order - b.order).map(({ at }) => at);
}

function drawHole(canvas: Canvas, hole: number, view: BoardView, hasColour: boolean): void {
  const box = boxOf(hole, view.near);
  const { isNear } = columnOfHole(hole, view.near);
  const [hasCursor, isLit] = [view.cursor === hole, view.lit.includes(hole)];
  if (!hasColour) canvas.outline(box, hasCursor || isLit ? 'double' : 'light');
  else {
    const ring = { x: box.x - 1, y: box.y - 0.5, width: box.width + 2, height: box.height + 1 };
    if (hasCursor) canvas.fill(ring, RING, true);
    canvas.fill(box, isLit ? LIT_HOLLOW : HOLLOW, true);
  }
  const count = view.holes[hole]!;
  for (const [index, [x, y]] of restingPlaces(box, hasColour).slice(0, count).entries()) {
    const fg = STONE_COLOURS[(hole * 3 + index * ((hole % 6) + 1)) % STONE_COLOURS.length];
    canvas.write(x, y, '●', { fg });
  }
  const countText = hasCursor ? `[${count}]`.padStart(3) : String(count);
  canvas.label(box, isNear ? HEIGHT - 3 : 2, countText, { fg: INK, bold: true });
  const isHinted = view.hinted === hole;
  const name = isStore(hole) ? say.store : String(pitNumber(hole));
  const isPlayable = view.legal.includes(hole);
  const style = isHinted ? STYLES.good : isPlayable ? STYLES.accent : STYLES.faint;
  canvas.label(box, isNear ? HEIGHT - 1 : 0, isHinted ? `» ${name} «` : name, style);
}

function drawBoard(view: BoardView, hasColour: boolean): string[] {
  const canvas = new Canvas(BOARD_WIDTH, HEIGHT);
  const board = { x: 0, y: 1, width: BOARD_WIDTH, height: HEIGHT - 2 };
  if (hasColour) {
    canvas.fill({ ...board, y: 2, height: board.height - 1 }, EDGE, true);
    canvas.fill({ ...board, y: 1.5, height: board.height - 1 }, WOOD, true);
  } else canvas.outline(board);
  for (let hole = 0; hole < HOLE_COUNT; hole++) drawHole(canvas, hole, view, hasColour);
  return canvas.lines();
}

/** The board between the players' names, which are by seat. That of `mover` stands out. */
export function drawTable(
  view: BoardView,
  names: readonly string[],
  mover: Side | null,
  hasColour: boolean,
): string[] {
  const [far, own] = [opponentOf(view.near), view.near].map((side) =>
    paint(
      clipped(bySide(names)[side], BOARD_WIDTH - 4),
      side === mover ? STYLES.accent : STYLES.plain,
    ),
  );
  const indent = ' '.repeat(BOARD_WIDTH - 2 - widthOf(own!));
  return [`  ${far}`, ...drawBoard(view, hasColour), indent + own];
}
