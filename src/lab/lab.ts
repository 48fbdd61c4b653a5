// What the lab's text driver and animated driver share: the methods, a move's stages, a full game.
import { seededRandom, type Seed } from '../core/random.js';
import { startTimeline } from '../core/timeline.js';
import { Board, JAVA_COURSE_SEED } from './board.js';
import { GAME_2048, openingState, type Timeline2048 } from '../games/2048/rules/game.js';
import { STANDARD_SIZE, type Cell, type Grid } from '../games/2048/rules/grid.js';
import { printedGrid } from '../games/2048/rules/print.js';
import { flipRows, rotate, transpose } from '../games/2048/rules/steps.js';
import {
  QUARTER_TURNS,
  traceTilt,
  type Direction,
  type TileEvent,
} from '../games/2048/rules/tilt.js';

/** The methods that the drivers offer; the first is number 1. */
export const LAB_METHODS = [
  'updateOpenSpaces',
  'addRandomTile',
  'swipeLeft',
  'mergeLeft',
  'transpose',
  'flipRows',
  'makeMove',
] as const;
export type LabMethod = (typeof LAB_METHODS)[number];
/** Every method that can be applied to a grid. */
export const BOARD_METHODS = [...LAB_METHODS, 'rotateBoard'] as const;
export type BoardMethod = (typeof BOARD_METHODS)[number];

export const METHOD_SUMMARIES: Record<BoardMethod, string> = {
  updateOpenSpaces: 'list the empty cells, row by row',
  addRandomTile: 'put a 2 or a 4 on an open space',
  swipeLeft: 'slide left, merging nothing',
  mergeLeft: 'merge equal neighbours, sliding nothing',
  transpose: 'swap rows and columns',
  flipRows: 'reverse each row',
  makeMove: 'swipe, merge and swipe in one direction',
  rotateBoard: 'turn a quarter turn clockwise',
};

export const WASD: ReadonlyMap<string, Direction> = new Map([
  ['w', 'up'],
  ['a', 'left'],
  ['s', 'down'],
  ['d', 'right'],
]);

export interface Applied {
  readonly grid: Grid;
  /** The board as the course prints it after this method. */
  readonly printed: string;
  /** Where the tiles went, for animation. Tiles that stayed have no event. */
  readonly events: readonly TileEvent[];
  /** From `updateOpenSpaces` only. */
  readonly open?: readonly Cell[];
  /** From `addRandomTile` only, unless the board was full. */
  readonly spawned?: Cell;
}

function cellsOf(grid: Grid): Cell[][] {
  return grid.map((tiles, row) => tiles.map((_, col) => ({ row, col })));
}

/** The slides that bring each cell of `origins` to the place where it stands in that table. */
function slidesFrom(grid: Grid, origins: readonly (readonly Cell[])[]): TileEvent[] {
  return origins.flatMap((cells, row) =>
    cells.flatMap((from, col): TileEvent[] => {
      const value = grid[from.row]![from.col]!;
      const stays = from.row === row && from.col === col;
      return value === 0 || stays ? [] : [{ type: 'slid', from, to: { row, col }, value }];
    }),
  );
}

function eventsOf(method: BoardMethod, before: Grid, after: Grid, letter: string): TileEvent[] {
  const cells = cellsOf(before);
  switch (method) {
    case 'swipeLeft':
      return slidesFrom(
        before,
        cells.map((line) => line.filter(({ row, col }) => before[row]![col] !== 0)),
      );
    case 'mergeLeft':
      return cells.flat().flatMap((to): TileEvent[] => {
        const value = after[to.row]![to.col]!;
        const from = [to, { row: to.row, col: to.col + 1 }] as const;
        return value > before[to.row]![to.col]! ? [{ type: 'merged', from, to, value }] : [];
      });
    case 'transpose':
      return slidesFrom(before, transpose(cells));
    case 'flipRows':
      return slidesFrom(before, flipRows(cells));
    case 'rotateBoard':
      return slidesFrom(before, rotate(cells));
    case 'makeMove': {
      const direction = letter.length === 1 ? GAME_2048.moveOf(letter) : undefined;
      return direction ? traceTilt(before, direction).events : [];
    }
    default:
      return [];
  }
}

/** Runs one method on a fresh `Board` whose open spaces are up to date. `makeMove` takes `letter`. */
export function applyMethod(
  before: Grid,
  method: BoardMethod,
  { letter = '', seed = JAVA_COURSE_SEED }: { letter?: string; seed?: Seed } = {},
): Applied {
  const board = new Board(before, seed);
  board.updateOpenSpaces();
  board[method](letter);
  const grid = board.getBoard();
  const open = board.getOpenSpaces().map((spot) => ({ row: spot.getRow(), col: spot.getCol() }));
  if (method === 'updateOpenSpaces')
    return { grid, printed: printedGrid(grid, open), events: [], open };
  const applied = {
    grid,
    printed: printedGrid(grid),
    events: eventsOf(method, before, grid, letter),
  };
  const spawned = open.find(({ row, col }) => grid[row]![col] !== 0);
  return method === 'addRandomTile' && spawned ? { ...applied, spawned } : applied;
}

export interface MoveStage {
  readonly name: 'rotate' | 'swipe' | 'merge' | 'rotate back';
  /** The `Board` calls that make this step, such as `rotateBoard() × 3`. */
  readonly calls: string;
  /** Clockwise; 0 for the steps that turn nothing, and for both turns of a move to the left. */
  readonly quarterTurns: number;
  readonly grid: Grid;
  readonly events: readonly TileEvent[];
}

function turnStage(name: MoveStage['name'], grid: Grid, quarterTurns: number): MoveStage {
  return {
    name,
    calls: quarterTurns === 0 ? 'no turn needed' : `rotateBoard() × ${quarterTurns}`,
    quarterTurns,
    grid: rotate(grid, quarterTurns),
    events: slidesFrom(grid, rotate(cellsOf(grid), quarterTurns)),
  };
}

function lineStage(name: 'swipe' | 'merge', before: Grid): MoveStage {
  const { grid, events } = applyMethod(before, `${name}Left`);
  return { name, calls: `${name}Left()`, quarterTurns: 0, grid, events };
}

/** The five stages of `makeMove`: rotate, swipe, merge, swipe, rotate back. */
export function moveStages(grid: Grid, direction: Direction): MoveStage[] {
  const turns = QUARTER_TURNS[direction];
  const turned = turnStage('rotate', grid, turns);
  const swiped = lineStage('swipe', turned.grid);
  const merged = lineStage('merge', swiped.grid);
  const closed = lineStage('swipe', merged.grid);
  return [turned, swiped, merged, closed, turnStage('rotate back', closed.grid, (4 - turns) % 4)];
}

/** The cells of `expected` that `answer` has otherwise, or lacks. */
export function differingCells(expected: Grid, answer: Grid): Cell[] {
  return cellsOf(expected)
    .flat()
    .filter(({ row, col }) => expected[row]![col] !== answer[row]?.[col]);
}

/**
 * The lab's full game: the real game on 4×4, which for a whole-number seed is the course's too.
 * Play it with `advance`; `tileSum` of its grid is the course's `showScore()`.
 */
export function startLabGame(seed: Seed = JAVA_COURSE_SEED): Timeline2048 {
  return startTimeline(GAME_2048, openingState(STANDARD_SIZE, seededRandom(seed)));
}
