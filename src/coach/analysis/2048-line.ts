// Lines of 2048. A move names its new tile, so that a line can follow a game played elsewhere.
import { seededRandom } from '../../core/random.js';
import { fail, ok, type Result } from '../../core/result.js';
import { GAME_2048, type Event2048 } from '../../games/2048/game.js';
import { emptyCells, isSameCell, withTile, type Cell, type Grid } from '../../games/2048/grid.js';
import { formatNewTile, parseNewTile, type NewTile } from '../../games/2048/new-tile.js';
import { drawSpawn } from '../../games/2048/spawn.js';
import { tilt, traceTilt, type Direction } from '../../games/2048/tilt.js';
import { extend, frameOf, goTo, type Line } from './line.js';

/** A grid in a line, the points scored since the line began, and the move that led here. */
export interface Frame2048 {
  readonly grid: Grid;
  readonly score: number;
  readonly events: readonly Event2048[];
}

export function startFrame(grid: Grid): Frame2048 {
  return { grid, score: 0, events: [] };
}

/** `L2d1` is a tilt left, then a new 2 in column d of row 1. */
export function writeMove(direction: Direction, tile: NewTile): string {
  return GAME_2048.letterOf(direction) + formatNewTile(tile);
}

export function directionOf(move: string): Direction {
  return GAME_2048.moveOf(move.charAt(0))!;
}

/** Plays a move such as `L2d1`. */
export function play2048(frame: Frame2048, move: string): Result<Frame2048> {
  const [direction, tile] = [GAME_2048.moveOf(move.charAt(0)), parseNewTile(move.slice(1))];
  if (!direction || !tile)
    return fail('bad-move', 'A move looks like "L2d1": a tilt, a new tile, its cell.');
  const { grid, gained, events } = traceTilt(frame.grid, direction);
  if (events.length === 0) return fail('no-move', `Nothing moves ${direction}.`);
  const { at, value } = tile;
  if (grid[at.row]?.[at.col] !== 0) return fail('bad-spawn', 'A new tile needs an empty cell.');
  return ok({
    grid: withTile(grid, at, value),
    score: frame.score + gained,
    events: [{ type: 'tilted', direction, gained }, ...events, { type: 'spawned', at, value }],
  });
}

/** Tilts. The new tile is the line's own if it goes on this way, and is otherwise drawn from the grid. */
export function tiltLine(line: Line<Frame2048>, direction: Direction): Result<Line<Frame2048>> {
  const next = line.moves[line.at];
  if (next && directionOf(next) === direction) return ok(goTo(line, line.at + 1));
  const { grid, moved } = tilt(frameOf(line).grid, direction);
  if (!moved) return fail('no-move', `Nothing moves ${direction}.`);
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
  if (!move) return fail('no-tile', 'Tilt first: the new tile comes after a move.');
  const { at, value } = newTileOf(frameOf(line))!;
  const placed = writeMove(directionOf(move), {
    at: cell,
    value: isSameCell(at, cell) && value === 2 ? 4 : 2,
  });
  return extend(goTo(line, line.at - 1), placed, play2048);
}
