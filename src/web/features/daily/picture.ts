// Draws a day's result as a picture.
import { GAME_TITLES } from '../../../core/game.js';
import { unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/share-daily.js';
import { formatNumber } from '../../../messages/format.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import { formatDay } from '../../../play/daily/day.js';
import { replayDaily } from '../../../play/daily/game.js';
import { puzzlesTried, type DayLog } from '../../../play/daily/log.js';
import { describeStreak } from '../../../play/daily/narration.js';
import { beginPicture, colourOf, drawLines, fontOf, PICTURE, type Line } from '../../ui/picture.js';
import '../../games/2048/board/tile.js';

const MARGIN = PICTURE.margin;
const BOARD = PICTURE.height - 2 * MARGIN;
const GAP = 16;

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

function linesOf(log: DayLog, engine: number, streak: number): Line[] {
  const { day, game } = log;
  const puzzles = puzzlesTried(log);
  const lines: Line[] = [
    [say.title, 58, '--accent', 0],
    [formatDay(day), 36, '--muted', 14],
  ];
  if (game?.isOver)
    lines.push(
      [formatNumber(game.score), 136, '--ink', 26],
      [say.engineScored({ score: engine }), 34, '--muted', 8],
    );
  for (const [at, { game: name, isSolved }] of puzzles.entries()) {
    const size = game?.isOver ? 36 : 76;
    lines.push([
      (isSolved ? say.solved : say.missed)({ game: GAME_TITLES[name] }),
      size,
      '--ink',
      at === 0 ? 44 : 10,
    ]);
  }
  if (streak > 1) lines.push([describeStreak(streak), 36, '--gold', puzzles.length > 0 ? 20 : 44]);
  return lines;
}

export function drawResult(
  canvas: HTMLCanvasElement,
  log: DayLog,
  engine: number,
  streak: number,
): void {
  const pen = beginPicture(canvas);
  const { day, game } = log;
  if (game?.isOver) drawBoard(pen, unwrap(replayDaily(day, game.moves)).state.grid);
  drawLines(pen, linesOf(log, engine, streak), game?.isOver ? MARGIN + BOARD : 0);
}
