// Lines of 2048. A move names its new tile, so that a line can follow a game played elsewhere.
import * as say from '../../../messages/compiled/analysis-2048.js';
import { nothingMoves } from '../../../messages/compiled/board-2048.js';
import { seededRandom } from '../../../core/random.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { frameAt } from '../../../core/timeline.js';
import { GAME_2048, type Event2048, type Timeline2048 } from '../rules/game.js';
import { emptyCells, isSameCell, withTile, type Cell, type Grid } from '../rules/grid.js';
import { drawSpawn, formatNewTile, parseNewTile, type NewTile } from '../rules/spawn.js';
import { formatGrid, parseGrid, parseRows } from '../rules/notation.js';
import { playedMoves } from '../rules/played-moves.js';
import { DIRECTIONS, tilt, traceTilt, type Direction } from '../rules/tilt.js';
import { extend, frameOf, goTo, MAX_LINE_MOVES, type Line } from '../../../coach/analysis/line.js';
import { analysisLink2048 } from '../../../coach/analysis/links.js';
import type { Notation } from '../../../coach/analysis/notation.js';

/** A grid in a line, the points scored since the line began, and the move that led here. */
export interface Frame2048 {
  readonly state: { readonly grid: Grid; readonly score: number };
  readonly events: readonly Event2048[];
}

export function startFrame(grid: Grid): Frame2048 {
  return { state: { grid, score: 0 }, events: [] };
}

export function canTilt({ state }: Frame2048): boolean {
  return DIRECTIONS.some((direction) => tilt(state.grid, direction).moved);
}

/** `L2d1` is a tilt left, then a new 2 in column d of row 1. */
function writeMove(direction: Direction, tile: NewTile): string {
  return GAME_2048.letterOf(direction) + formatNewTile(tile);
}

export function directionOf(move: string): Direction {
  return GAME_2048.moveOf(move.charAt(0))!;
}

/** Plays a move such as `L2d1`. */
function play2048(frame: Frame2048, move: string): Result<Frame2048> {
  const [direction, tile] = [GAME_2048.moveOf(move.charAt(0)), parseNewTile(move.slice(1))];
  if (!direction || !tile) return fail('bad-move', say.badMove);
  const { grid, gained, events } = traceTilt(frame.state.grid, direction);
  if (events.length === 0) return fail('no-move', nothingMoves({ direction }));
  const { at, value } = tile;
  if (grid[at.row]?.[at.col] !== 0) return fail('bad-spawn', say.cellTaken);
  return ok({
    state: { grid: withTile(grid, at, value), score: frame.state.score + gained },
    events: [{ type: 'tilted', direction, gained }, ...events, { type: 'spawned', at, value }],
  });
}

/** Tilts. If the line already goes on this way it keeps its new tile; otherwise the grid seeds one. */
export function playTilt(line: Line<Frame2048>, direction: Direction): Result<Line<Frame2048>> {
  const next = line.moves[line.at];
  if (next && directionOf(next) === direction) return ok(goTo(line, line.at + 1));
  const { grid, moved } = tilt(frameOf(line).state.grid, direction);
  if (!moved) return fail('no-move', nothingMoves({ direction }));
  const { at, value } = drawSpawn(emptyCells(grid), seededRandom(`${direction} ${grid.join()}`));
  return extend(line, writeMove(direction, { at, value }), play2048);
}

/** The tile that the move into a frame brought, if a move led there. */
export function newTileOf({ events }: Frame2048): NewTile | undefined {
  return events.find((event) => event.type === 'spawned');
}

/** Moves the newest tile to a cell as a 2; on its own cell, it changes between 2 and 4. */
export function placeNewTile(line: Line<Frame2048>, cell: Cell): Result<Line<Frame2048>> {
  const move = line.moves[line.at - 1];
  if (!move) return fail('no-tile', say.noTileYet);
  const { at, value } = newTileOf(frameOf(line))!;
  const placed = writeMove(directionOf(move), {
    at: cell,
    value: isSameCell(at, cell) && value === 2 ? 4 : 2,
  });
  return extend(goTo(line, line.at - 1), placed, play2048);
}

function asFrame(grid: Result<Grid>): Result<Frame2048> {
  return grid.ok ? ok(startFrame(grid.value)) : grid;
}

export const NOTATION_2048: Notation<Frame2048> = {
  boardParam: 'grid',
  ruleParams: [],
  separator: '.',
  play: play2048,
  readStart: (board) => asFrame(parseRows(board.replaceAll('.', ' ').split('_'))),
  linkOf: (line) => analysisLink2048(line.frames[0]!.state.grid, line),
  parse: (text) => asFrame(parseGrid(text)),
  format: ({ state }) => formatGrid(state.grid).trim(),
};

/** A link to a whole game, open after `at` moves. A game too long for a line is cut around there. */
export function gameAnalysisLink(timeline: Timeline2048, at = timeline.moves.length): string {
  const first = Math.max(
    0,
    Math.min(at - MAX_LINE_MOVES / 2, timeline.moves.length - MAX_LINE_MOVES),
  );
  const moves: string[] = [];
  for (const { direction, spawn } of playedMoves(timeline, first)) {
    if (moves.push(writeMove(direction, spawn)) === MAX_LINE_MOVES) break;
  }
  return analysisLink2048(frameAt(timeline, first).state.grid, { moves, at: at - first });
}
