// What a tilt did wrong beside the best one, as facts that can be seen on the board.
import {
  emptyCells,
  isSameCell,
  maxTile,
  withTile,
  type Cell,
  type Grid,
} from '../../../games/2048/grid.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { isCornered, LEAST_CORNER_TILE } from './corner.js';
import { forkOf, type Fork, type Pair, type Tile } from './fork.js';

export interface TiltReason {
  readonly kind:
    | 'riskedEnd'
    | 'deadEnd'
    | 'leftCorner'
    | 'missedCorner'
    | 'brokeChain'
    | 'missedMerge'
    | 'missedPair'
    | 'trapped'
    | 'displaced';
  /** The cells that it concerns before the tilt, the main one first. For an end, those left free. */
  readonly cells: readonly Cell[];
  /** The tiles that it speaks of. For an end, its chance and within how many more moves it comes. */
  readonly values: readonly number[];
}

/** A fact, and the tilted grid as it would be without it. */
export interface Fault {
  readonly reason: TiltReason;
  readonly mended: Grid;
}

/** Smaller tiles are easily made again, so where they go explains nothing. */
const LEAST_NOTABLE_TILE = 8;

const valueAt = (grid: Grid, { row, col }: Cell): number => grid[row]?.[col] ?? 0;
const slides = (tile: Tile): boolean => !isSameCell(tile.at, tile.played.to);
const isWhole = (tile: Tile): boolean => !tile.played.partner;
const areNeighbours = (a: Cell, b: Cell): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

function isCorner({ row, col }: Cell, { length }: Grid): boolean {
  return row % (length - 1) === 0 && col % (length - 1) === 0;
}

/** The two larger tiles on either side of a cell, in its row or its column. */
function wallsOf(grid: Grid, { row, col }: Cell): Cell[] | undefined {
  const pairs = [
    [
      { row, col: col - 1 },
      { row, col: col + 1 },
    ],
    [
      { row: row - 1, col },
      { row: row + 1, col },
    ],
  ];
  const value = valueAt(grid, { row, col });
  return pairs.find((pair) => pair.every((wall) => valueAt(grid, wall) > value));
}

function fault(kind: TiltReason['kind'], about: readonly Tile[], mended: Grid): Fault {
  const [cells, values] = [about.map(({ at }) => at), about.map(({ value }) => value)];
  return { reason: { kind, cells, values }, mended };
}

/** The tilted grid, with the lines in which these tiles slid as they were before. */
function unmoved({ grid, played, axis }: Fork, tiles: readonly Tile[]): Grid {
  const lines = tiles.filter(slides).map(({ at }) => at[axis]);
  return played.map((values, row) =>
    values.map((value, col) => (lines.includes({ row, col }[axis]) ? grid[row]![col]! : value)),
  );
}

/** Mended by joining the two, in the place of either. */
function unjoined(kind: TiltReason['kind'], { played }: Fork, [a, b]: Pair): Fault[] {
  const value = valueAt(played, a.played.to);
  const reason = { kind, cells: [a.at, b.at], values: [value, value] };
  const joined = (kept: Tile, gone: Tile): Grid =>
    withTile(withTile(played, gone.played.to, 0), kept.played.to, 2 * value);
  return [joined(a, b), joined(b, a)].map((mended) => ({ reason, mended }));
}

function cornerFaults(fork: Fork): Fault[] {
  const { grid, played, best, tiles } = fork;
  if (maxTile(grid) < LEAST_CORNER_TILE || isCornered(played) || !isCornered(best)) return [];
  return tiles.flatMap((tile) => {
    const { to: corner, partner } = tile.best;
    if (tile.value < maxTile(grid) || !isWhole(tile) || partner || !isCorner(corner, grid))
      return [];
    const swapped = withTile(
      withTile(played, tile.played.to, valueAt(played, corner)),
      corner,
      tile.value,
    );
    if (!isCorner(tile.at, grid)) return [fault('missedCorner', [tile], swapped)];
    const mends = slides(tile) ? [unmoved(fork, [tile]), swapped] : [];
    return mends.map((mended) => fault('leftCorner', [tile], mended));
  });
}

function missedMerges(fork: Fork): Fault[] {
  // Where another such pair does merge, the sentence would seem false.
  const merged = fork.tiles.filter((tile) => !isWhole(tile)).map(({ value }) => value);
  return fork.pairs
    .filter(([a, b]) => !merged.includes(a.value) && isSameCell(b.at, a.best.partner))
    .flatMap((pair) => unjoined('missedMerge', fork, pair));
}

/** A tile that both tilts make by a merge counts too. */
function missedPairs(fork: Fork): Fault[] {
  const { played, best, pairs } = fork;
  const outcomes = (tile: Tile): number[] => [
    valueAt(played, tile.played.to),
    valueAt(best, tile.best.to),
  ];
  return pairs
    .filter((pair) => new Set(pair.flatMap(outcomes)).size === 1)
    .filter(([a, b]) => areNeighbours(a.best.to, b.best.to))
    .filter(
      ([a, b]) => !areNeighbours(a.played.to, b.played.to) && !isSameCell(a.played.to, b.played.to),
    )
    .flatMap((pair) => unjoined('missedPair', fork, pair));
}

function brokenLinks(fork: Fork): Fault[] {
  return fork.pairs
    .filter(([a, b]) => a.value === 2 * b.value && b.value >= LEAST_NOTABLE_TILE)
    .filter(([a, b]) => areNeighbours(a.at, b.at) && areNeighbours(a.best.to, b.best.to))
    .filter(([a, b]) => isWhole(a) && isWhole(b) && !areNeighbours(a.played.to, b.played.to))
    .map((pair) => fault('brokeChain', pair, unmoved(fork, pair)));
}

function traps(fork: Fork): Fault[] {
  const { grid, played, best, tiles } = fork;
  return tiles.flatMap((tile) => {
    const walls = wallsOf(played, tile.played.to);
    if (!walls || wallsOf(grid, tile.at) || wallsOf(best, tile.best.to)) return [];
    const about = [
      tile,
      ...walls.map((wall) => tiles.find((other) => isSameCell(wall, other.played.to))!),
    ];
    return about.every(isWhole) ? [fault('trapped', about, unmoved(fork, about))] : [];
  });
}

function displacements(fork: Fork): Fault[] {
  return fork.tiles
    .filter((tile) => tile.value > LEAST_NOTABLE_TILE && isWhole(tile) && slides(tile))
    .filter((tile) => isSameCell(tile.at, tile.best.to))
    .map((tile) => fault('displaced', [tile], unmoved(fork, [tile])));
}

/** Every fault that can be seen, the plainest first, and among those of a kind the largest tile's. */
export function faultsOf(grid: Grid, played: Direction, best: Direction): Fault[] {
  const fork = forkOf(grid, played, best);
  const twins = [...missedMerges(fork), ...missedPairs(fork)];
  const isNotable = ({ reason }: Fault): boolean => reason.values[0]! >= LEAST_NOTABLE_TILE;
  return [
    ...cornerFaults(fork),
    ...twins.filter(isNotable),
    ...brokenLinks(fork),
    ...traps(fork),
    ...displacements(fork),
    ...twins.filter((twin) => !isNotable(twin)),
  ].filter(({ mended }) => emptyCells(mended).length > 0);
}
