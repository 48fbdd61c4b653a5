// Turns a search's value into a chance of losing soon, by logistic curves fitted to play-outs.
import { maxRank, rankBoardSize, TILE_OF_RANK, rankBoardSum, type Ranks } from '../rank-board.js';

/** Numbers that describe a tilt. The log-odds of losing are their sum, weighted by a `Curve`. */
export type RiskFeatures = readonly number[];
export type Curve = readonly number[];

export function logOddsFrom(curve: Curve, terms: RiskFeatures): number {
  return curve.reduce((sum, weight, at) => sum + weight * terms[at]!, 0);
}

/** `deadEnd` is the exact chance of being stuck within a few moves. The curve is for the games that are not. */
export function riskFrom(curve: Curve, terms: RiskFeatures, deadEnd: number): number {
  return deadEnd + (1 - deadEnd) / (1 + Math.exp(-logOddsFrom(curve, terms)));
}

/** Keeps the logarithms finite. */
const TINY = 1e-9;

const [RANK_OF_16, RANK_OF_32, RANK_OF_128, RANK_OF_256, RANK_OF_2048] = [4, 5, 7, 8, 11];

const tilesFrom = (ranks: Ranks, least: number): number =>
  ranks.reduce((count, rank) => count + Number(rank >= least), 0);

/** How many tiles from rank `least` up there would be if all equal tiles were merged. */
function tilesNeeded(ranks: Ranks, least: number): number {
  let count = 0;
  for (let rest = rankBoardSum(ranks) / TILE_OF_RANK[least]!; rest >= 1; rest /= 2)
    count += Math.floor(rest) % 2;
  return count;
}

/** Counts the tiles from rank `least` up that repeat another. Until they merge, they take up room. */
function repeats(ranks: Ranks, least: number): number {
  return ranks.filter((rank, cell) => rank >= least && ranks.indexOf(rank) < cell).length;
}

/** Counts the tiles from rank `least` up that are larger than all their neighbours. */
function peaks(ranks: Ranks, least: number): number {
  const size = rankBoardSize(ranks);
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
  order: [-1.03, 1.75, -0.339, -2.32, 0.0583, 2.9, -0.00162, 0.333, 0.297, -0.268, -0.179, 0.116],
  disorder: [-4.11, 1.49, -1.41, -2.6, 0.384, 5.22, 0.239, 0.374, -0.25, -0.12, -0.289, 0.137],
};

/** For a 4×4 tilt of this danger, on a board with these `layoutTerms`. */
export function dangerTerms(danger: number, deadEnd: number, layout: RiskFeatures): RiskFeatures {
  return [1, Math.log(danger + TINY), Math.log(1 - danger + TINY), deadEnd, ...layout];
}

/** The network's training ends soon after 32768, so it seldom meets a board that needs more big tiles. */
const MOST_BIG_TILES_MET = 7;

/** What a 4×4 board shows of its risk besides the danger, which is rough where the network has seldom been. */
export function layoutTerms(ranks: Ranks): RiskFeatures {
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
    repeats(ranks, RANK_OF_256),
    tilesFrom(ranks, RANK_OF_32),
  ];
}

/** Keeps the points of a nearly certain dead end from being scaled up without limit. */
const LEAST_SURVIVAL = 0.05;

/** For the 3×3 network, where the same points mean a different risk at each stage of a game. */
export function pointsTerms(points: number, deadEnd: number): RiskFeatures {
  const ifSurvived = points / Math.max(LEAST_SURVIVAL, 1 - deadEnd);
  return [1, ifSurvived / 1000, Math.log(ifSurvived + TINY)];
}

const SUM_PER_STAGE = 16;

export function stageOf(ranks: Ranks): number {
  return Math.floor(rankBoardSum(ranks) / SUM_PER_STAGE);
}

/** Corrects the log-odds of a 3×3 stage's curve by the layout. `npm run tool -- small-network` prints it. */
export const SMALL_LAYOUT_CURVE: Curve = [0.986, -0.238, 0.285, 1.71, -0.268, 0.0601, 0.138];

/** What a 3×3 board shows of its risk besides its points. `read` is the board once downgraded. */
export function smallLayoutTerms(ranks: Ranks, read: Ranks): RiskFeatures {
  return [
    1,
    repeats(read, RANK_OF_32),
    // Merges that downgrading offers and the real board lacks.
    tilesNeeded(ranks, RANK_OF_32) - tilesNeeded(read, RANK_OF_32),
    Number([0, 2, 6, 8].some((corner) => read[corner] === maxRank(read))),
    tilesFrom(read, RANK_OF_16),
    peaks(read, RANK_OF_32),
  ];
}
