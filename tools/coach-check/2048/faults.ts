// What a tilt is said to have done wrong: true of it, and not of the better tilt.
import { emptyCells, isSameCell, type Grid } from '../../../src/games/2048/rules/grid.js';
import { tilt, type Direction } from '../../../src/games/2048/rules/tilt.js';
import { must, mustBe, type Claim } from '../audit.js';
import { chanceOfEnding, follow, isCorner, wallsAround, touch, type Tile } from './board.js';

export interface ReviewedTilt {
  readonly grid: Grid;
  readonly played: Direction;
  readonly better: Direction;
  readonly marked: readonly Tile[];
}

const ROUNDING = 1e-9;

function markedTiles({ marked }: ReviewedTilt, ...values: string[]): Tile[] {
  const left = [...marked];
  mustBe('the number of marked cells', values.length, marked.length);
  return values.map((value) => {
    const at = left.findIndex((tile) => tile.value === Number(value));
    must(at >= 0, `no marked cell holds a ${value}`);
    return left.splice(at, 1)[0]!;
  });
}

/** Some tiles after the tilt played, and after the better one. */
function fates({ grid, played, better }: ReviewedTilt, tiles: readonly Tile[]): [Tile[], Tile[]] {
  const after = (way: Direction): Tile[] => tiles.map((tile) => follow(grid, way, tile));
  return [after(played), after(better)];
}

const areTogether = ([one, other]: readonly Tile[]): boolean => touch(one!, other!);
const areMerged = ([one, other]: readonly Tile[]): boolean => isSameCell(one!, other!);

export function checkCorner(reviewed: ReviewedTilt, tile: Tile, wasCornered: boolean): void {
  const { grid } = reviewed;
  const [[mine], [better]] = fates(reviewed, [tile]);
  must(isCorner(grid, tile) === wasCornered, `it was ${wasCornered ? 'not ' : ''}in a corner`);
  must(!isCorner(grid, mine!), 'it is in a corner after the tilt');
  must(isCorner(grid, better!), 'it is in no corner after the better tilt');
}

function checkEnding({ grid, played, better }: ReviewedTilt, percent: string, moves: string): void {
  const after = (way: Direction): number => chanceOfEnding(tilt(grid, way).grid, Number(moves));
  const chance = after(played);
  const isCertain = chance > 1 - ROUNDING;
  const isRight =
    percent === ''
      ? isCertain
      : !isCertain && Math.abs(Math.min(99, 100 * chance) - Number(percent)) <= 0.5 + ROUNDING;
  must(isRight, `the chance is ${(100 * chance).toFixed(2)}%`);
  must(percent !== '0', 'a chance of 0% is no fault');
  must(after(better) < chance - ROUNDING, 'the better tilt has as great a chance');
}

function checkTrap(reviewed: ReviewedTilt, value: string, one: string, other: string): void {
  const { grid, played, better } = reviewed;
  const isNamed = (pair: number[]): boolean =>
    [pair.join(), pair.toReversed().join()].includes(`${one},${other}`);
  const jawsAfter = (way: Direction, tile: Tile): number[][] =>
    wallsAround(tilt(grid, way).grid, follow(grid, way, tile));
  const tile = reviewed.marked.find(
    (each) => each.value === Number(value) && jawsAfter(played, each).some(isNamed),
  );
  must(tile, `no marked ${value} ends up between those`);
  mustBe('the trapped tile', value, follow(grid, played, tile).value);
  must(wallsAround(grid, tile).length === 0, 'it was trapped before');
  must(jawsAfter(better, tile).length === 0, 'the better tilt traps it too');
}

export const FAULTS: readonly Claim<ReviewedTilt>[] = [
  [
    /sent the next tile to row (\d), column (\d), (?:where it ends|with an? (\d+)% chance of ending) the game/,
    (reviewed, row, col, percent) => {
      const free = emptyCells(tilt(reviewed.grid, reviewed.played).grid);
      mustBe('the number of free cells', 1, free.length);
      must(
        free[0]!.row + 1 === Number(row) && free[0]!.col + 1 === Number(col),
        'another cell is free',
      );
      checkEnding(reviewed, percent, '0');
    },
  ],
  [
    /headed for a dead end: (?:sure to be|an? (\d+)% chance of being) stuck within (\d+) moves?, however well played/,
    checkEnding,
  ],
  [
    /pulled the (\d+) out of its corner/,
    (reviewed, value) => checkCorner(reviewed, markedTiles(reviewed, value)[0]!, true),
  ],
  [
    /missed the chance to put the (\d+) in a corner/,
    (reviewed, value) => checkCorner(reviewed, markedTiles(reviewed, value)[0]!, false),
  ],
  [
    /parted the (\d+) from the (\d+) next to it/,
    (reviewed, smaller, larger) => {
      const pair = markedTiles(reviewed, smaller, larger);
      const [mine, better] = fates(reviewed, pair);
      must(areTogether(pair), 'they were not next to each other');
      must(!areTogether(mine), 'they are still next to each other');
      must(areTogether(better), 'the better tilt parts them too');
    },
  ],
  [
    /missed merging two (\d+)s into (\d+)/,
    (reviewed, value, sum) => {
      const [mine, better] = fates(reviewed, markedTiles(reviewed, value, value));
      must(areMerged(better), 'the better tilt does not merge them');
      mustBe('the merged tile', sum, better[0]!.value);
      must(
        mine.every((tile) => tile.value === Number(value)),
        'the tilt merged one of them',
      );
    },
  ],
  [
    /ended with two (\d+)s apart that could be side by side/,
    (reviewed, value) => {
      mustBe('the number of marked cells', 2, reviewed.marked.length);
      const [mine, better] = fates(reviewed, reviewed.marked);
      for (const tile of [...mine, ...better]) mustBe('a marked tile', value, tile.value);
      must(!areTogether(mine), 'they are side by side');
      must(areTogether(better), 'the better tilt leaves them apart too');
    },
  ],
  [/trapped the (\d+) between the (\d+) and the (\d+)/, checkTrap],
  [
    /slid the (\d+) out of its place/,
    (reviewed, value) => {
      const [tile] = markedTiles(reviewed, value);
      const [[mine], [better]] = fates(reviewed, [tile!]);
      must(!isSameCell(mine!, tile!), 'it did not move');
      must(isSameCell(better!, tile!), 'the better tilt moves it too');
    },
  ],
];
