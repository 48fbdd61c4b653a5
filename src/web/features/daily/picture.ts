// Draws a day's result as a picture, in the colours that the app has now.
import { unwrap } from '../../../core/result.js';
import { formatNumber } from '../../../messages/format.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import { formatDay } from '../../../play/daily/day.js';
import { replayDaily } from '../../../play/daily/game.js';
import type { DayLog } from '../../../play/daily/log.js';
import { describeStreak } from '../../../play/daily/narration.js';
import '../../games/2048/board/tile.js';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 55;
const BOARD = HEIGHT - 2 * MARGIN;
const GAP = 16;

type Line = readonly [text: string, size: number, token: string, spaceAbove: number];

/** A canvas cannot read a custom property, or `light-dark()`; an element can. */
function colourOf(token: string, className = ''): string {
  const probe = Object.assign(document.createElement('i'), { className, hidden: true });
  probe.style.color = `var(${token}, #fff)`;
  document.body.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function fontOf(size: number): string {
  return `850 ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

function drawBoard(pen: CanvasRenderingContext2D, grid: Grid): void {
  const square = (x: number, y: number, side: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, side, side, side === BOARD ? 32 : 17);
    pen.fill();
  };
  square(MARGIN, MARGIN, BOARD, colourOf('--tray'));
  const step = (BOARD - GAP) / grid.length;
  const side = step - GAP;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const [row, values] of grid.entries()) {
    for (const [col, value] of values.entries()) {
      const [x, y] = [MARGIN + GAP + col * step, MARGIN + GAP + row * step];
      const tile = `tile-${Math.log2(value)}`;
      square(x, y, side, value ? colourOf('--face', tile) : colourOf('--socket'));
      pen.fillStyle = colourOf('--number', tile);
      pen.font = fontOf(value < 100 ? 52 : 44);
      if (value) pen.fillText(String(value), x + side / 2, y + side / 2 + 3);
    }
  }
}

function linesOf({ day, game, puzzle }: DayLog, engine: number, streak: number): Line[] {
  const lines: Line[] = [
    ['tiltsow daily', 58, '--accent', 0],
    [formatDay(day), 36, '--muted', 14],
  ];
  if (game?.isOver)
    lines.push(
      [formatNumber(game.score), 136, '--ink', 26],
      [`The engine scored ${formatNumber(engine)}`, 34, '--muted', 8],
    );
  if (puzzle) {
    const size = game?.isOver ? 36 : 76;
    lines.push([`Mancala puzzle ${puzzle.isSolved ? 'solved' : 'missed'}`, size, '--ink', 44]);
  }
  if (streak > 1) lines.push([describeStreak(streak), 36, '--gold', puzzle ? 20 : 44]);
  return lines;
}

export function drawResult(
  canvas: HTMLCanvasElement,
  log: DayLog,
  engine: number,
  streak: number,
): void {
  const pen = Object.assign(canvas, { width: WIDTH, height: HEIGHT }).getContext('2d')!;
  pen.fillStyle = colourOf('--page');
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const { day, game } = log;
  if (game?.isOver) drawBoard(pen, unwrap(replayDaily(day, game.moves)).state.grid);
  const middle = game?.isOver ? (WIDTH + MARGIN + BOARD) / 2 : WIDTH / 2;
  const lines = linesOf(log, engine, streak);
  let top = (HEIGHT - lines.reduce((sum, [, size, , above]) => sum + size + above, 0)) / 2;
  pen.textAlign = 'center';
  pen.textBaseline = 'top';
  for (const [text, size, token, above] of lines) {
    pen.font = fontOf(size);
    pen.fillStyle = colourOf(token);
    pen.fillText(text, middle, top + above);
    top += above + size;
  }
}
