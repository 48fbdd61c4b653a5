// Turns a search's value into a chance of losing soon, by logistic curves fitted to play-outs.
import { maxRank, sizeOf, TILE_OF_RANK, tileSum, type Ranks } from '../rank-board.js';

/** Numbers that describe a tilt. The log-odds of losing are their sum, weighted by a `Curve`. */
export type Terms = readonly number[];
export type Curve = readonly number[];

export function logOddsFrom(curve: Curve, terms: Terms): number {
  return curve.reduce((sum, weight, at) => sum + weight * terms[at]!, 0);
}

export function riskFrom(curve: Curve, terms: Terms): number {
  return 1 / (1 + Math.exp(-logOddsFrom(curve, terms)));
}

/** Keeps the logarithms finite. */
const TINY = 1e-9;

const [RANK_OF_16, RANK_OF_32, RANK_OF_128, RANK_OF_256, RANK_OF_2048] = [4, 5, 7, 8, 11];

const tilesFrom = (ranks: Ranks, least: number): number =>
  ranks.reduce((count, rank) => count + Number(rank >= least), 0);

/** How many tiles from rank `least` up there would be if all equal tiles were merged. */
function tilesNeeded(ranks: Ranks, least: number): number {
  let count = 0;
  for (let rest = tileSum(ranks) / TILE_OF_RANK[least]!; rest >= 1; rest /= 2)
    count += Math.floor(rest) % 2;
  return count;
}

/** Counts the tiles from rank `least` up that are larger than all their neighbours. */
function peaks(ranks: Ranks, least: number): number {
  const size = sizeOf(ranks);
  let count = 0;
  for (let cell = 0; cell < ranks.length; cell++) {
    if (ranks[cell]! < least) continue;
    const around = Math.max(
      cell % size > 0 ? ranks[cell - 1]! : 0,
      cell % size < size - 1 ? ranks[cell + 1]! : 0,
      ranks[cell - size] ?? 0,
      ranks[cell + size] ?? 0,
    );
    if (ranks[cell]! > around) count++;
  }
  return count;
}

/** For 4×4, by how a tilt leaves the big tiles. `npm run tool -- calibrate` prints them. */
export const DANGER_CURVES: Record<'order' | 'disorder', Curve> = {
  order: [0.324, 1.66, -0.849, 0.0151, 3.05, -0.0472, 0.13, 0.342, -0.302],
  disorder: [-3.21, 1.54, -1.43, 0.384, 5.33, 0.241, 0.338, -0.222, -0.154],
};

/** For a 4×4 tilt of this danger, on a board with these `layoutTerms`. */
export function dangerTerms(danger: number, layout: Terms): Terms {
  return [1, Math.log(danger + TINY), Math.log(1 - danger + TINY), ...layout];
}

/** The network's training ends soon after 32768, so it seldom meets a board that needs more big tiles. */
const MOST_BIG_TILES_MET = 7;

/** What a 4×4 board shows of its risk besides the danger, which is rough where the network has seldom been. */
export function layoutTerms(ranks: Ranks): Terms {
  const needed = tilesNeeded(ranks, RANK_OF_256);
  let gaps = 0;
  for (let rank = Math.min(maxRank(ranks), RANK_OF_2048); rank >= RANK_OF_256; rank--)
    if (!ranks.includes(rank)) gaps++;
  return [
    needed,
    Math.max(0, needed - MOST_BIG_TILES_MET),
    tilesFrom(ranks, RANK_OF_128),
    peaks(ranks, RANK_OF_128),
    peaks(ranks, RANK_OF_2048),
    gaps,
  ];
}

/** For the 3×3 network, where the same points mean a different risk at each stage of a game. */
export function pointsTerms(points: number): Terms {
  return [1, points / 1000, Math.log(points + TINY)];
}

const SUM_PER_STAGE = 16;

export function stageOf(ranks: Ranks): number {
  return Math.floor(tileSum(ranks) / SUM_PER_STAGE);
}

/** Corrects the log-odds of a 3×3 stage's curve by the layout. `npm run tool -- small-network` prints it. */
export const SMALL_LAYOUT_CURVE: Curve = [0.984, -0.258, 0.259, 1.73, -0.252, 0.0629, 0.138];

/** What a 3×3 board shows of its risk besides its points. `read` is the board once downgraded. */
export function smallLayoutTerms(ranks: Ranks, read: Ranks): Terms {
  const notable = read.filter((rank) => rank >= RANK_OF_32);
  return [
    1,
    // Equal tiles promise points, but until they merge they take up room.
    notable.length - new Set(notable).size,
    // Merges that downgrading offers and the real board lacks.
    tilesNeeded(ranks, RANK_OF_32) - tilesNeeded(read, RANK_OF_32),
    Number([0, 2, 6, 8].some((corner) => read[corner] === maxRank(read))),
    tilesFrom(read, RANK_OF_16),
    peaks(read, RANK_OF_32),
  ];
}
