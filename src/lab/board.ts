// The `Board` of the Rutgers CS112 "2048" assignment, as a thin class over the game's own steps.
import { seededRandom, type RandomSource, type Seed } from '../core/random.js';
import { GAME_2048 } from '../games/2048/rules/game.js';
import {
  emptyCells,
  emptyGrid,
  STANDARD_SIZE,
  tileSum,
  withTile,
  type Grid,
} from '../games/2048/rules/grid.js';
import { printedGrid } from '../games/2048/rules/print.js';
import { drawSpawn } from '../games/2048/rules/spawn.js';
import { flipRows, mergeLine, rotate, swipeLine, transpose } from '../games/2048/rules/steps.js';
import { tilt } from '../games/2048/rules/tilt.js';

/** A place on a `Board`, counting from 0 at the top left. */
export class BoardSpot {
  constructor(
    private row: number,
    private col: number,
  ) {}

  getRow(): number {
    return this.row;
  }

  getCol(): number {
    return this.col;
  }

  setRow(row: number): void {
    this.row = row;
  }

  setCol(col: number): void {
    this.col = col;
  }
}

/** The seed of the course's drivers, and of a `Board` that is given none. */
export const JAVA_COURSE_SEED = 2022;

function copyOf(grid: Grid): number[][] {
  return grid.map((tiles) => [...tiles]);
}

function isSquare(grid: Grid): boolean {
  const fits = (list: unknown): boolean => Array.isArray(list) && list.length === grid.length;
  return fits(grid) && grid.length > 0 && grid.every(fits);
}

function show(text: string): string {
  // oxlint-disable-next-line no-restricted-globals -- printing is what the course's methods are for
  console.log(text.slice(0, -1));
  return text;
}

/** A grid that changes itself, a step at a time. With the same seed, it spawns as Java's does. */
export class Board {
  private grid: number[][];
  private openSpaces: BoardSpot[] = [];
  private random: RandomSource;

  /** An empty 4×4 board. */
  constructor(seed?: Seed);
  /** A board with a copy of the grid. Throws a RangeError for a grid that is not square. */
  constructor(grid: Grid, seed?: Seed);
  constructor(start: Grid | Seed = JAVA_COURSE_SEED, seed: Seed = JAVA_COURSE_SEED) {
    const isGrid = typeof start === 'object';
    if (isGrid && !isSquare(start)) {
      throw new RangeError('A board is square: every row has as many cells as there are rows.');
    }
    this.grid = isGrid ? copyOf(start) : emptyGrid(STANDARD_SIZE);
    this.random = seededRandom(isGrid ? seed : start);
  }

  /** Rebuilds the list of empty cells, row by row. */
  updateOpenSpaces(): void {
    this.openSpaces = emptyCells(this.grid).map(({ row, col }) => new BoardSpot(row, col));
  }

  /** The empty cells as last updated. */
  getOpenSpaces(): BoardSpot[] {
    return this.openSpaces;
  }

  /** Puts a 2 or a 4 on one of the open spaces as last updated; with none, does nothing. */
  addRandomTile(): void {
    if (this.openSpaces.length === 0) return;
    const { at, value, random } = drawSpawn(this.openSpaces, this.random);
    this.grid = copyOf(withTile(this.grid, { row: at.getRow(), col: at.getCol() }, value));
    this.random = random;
  }

  /** Slides every tile left, merging nothing. */
  swipeLeft(): void {
    this.grid = this.grid.map(swipeLine);
  }

  /** Merges equal neighbours leftward, sliding nothing. */
  mergeLeft(): void {
    this.grid = this.grid.map((tiles) => mergeLine(tiles).tiles);
  }

  /** Swaps rows and columns. */
  transpose(): void {
    this.grid = transpose(this.grid);
  }

  /** Reverses each row. */
  flipRows(): void {
    this.grid = flipRows(this.grid);
  }

  /** Turns the board a quarter turn clockwise: `transpose`, then `flipRows`. */
  rotateBoard(): void {
    this.grid = rotate(this.grid);
  }

  /** Swipes, merges and swipes toward `L`, `U`, `R` or `D`, with no spawn. Ignores other letters. */
  makeMove(letter: string): void {
    const direction =
      typeof letter === 'string' && letter.length === 1 ? GAME_2048.moveOf(letter) : undefined;
    if (direction) this.grid = copyOf(tilt(this.grid, direction).grid);
  }

  /** The course's rule: no open spaces at the last update. `isGameOver` is the exact one. */
  isGameLost(): boolean {
    return this.openSpaces.length === 0;
  }

  /** The sum of the tiles. */
  showScore(): number {
    return tileSum(this.grid);
  }

  /** Prints the board to the console, and returns the text. */
  print(): string {
    return show(this.toString());
  }

  /** As `print`, with `**` on each open space. */
  printOpenSpaces(): string {
    const open = this.openSpaces.map((spot) => ({ row: spot.getRow(), col: spot.getCol() }));
    return show(printedGrid(this.grid, open));
  }

  /** The grid. Later steps leave the returned one as it is. */
  getBoard(): number[][] {
    return this.grid;
  }

  /** The text that `print` prints. */
  toString(): string {
    return printedGrid(this.grid);
  }
}
