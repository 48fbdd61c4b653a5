// Positions on which to measure risk: half from the engine's games, and half from weak players'.
import { createAdvisor, type Advisor } from '../../src/engines/2048/advisor.js';
import { losesSoon, spawnOn } from '../../src/engines/2048/outlook/play-outs.js';
import { BLOCKED } from '../../src/engines/2048/packed-board.js';
import { tiltRanks, type Ranks } from '../../src/engines/2048/rank-board.js';

/** A board, and one of its legal tilts by its index in `TILT_ORDER`. */
export interface Position {
  readonly ranks: Ranks;
  readonly way: number;
}

/** Picks a tilt on a board where these are legal. */
type Player = (ranks: Ranks, legal: readonly number[]) => number;

/** Left, down, right, up: the habit that keeps a beginner's tiles in a corner. */
const CORNER_HABIT = [0, 3, 1, 2];
const POSITIONS_PER_GAME = 10;

/** The depth of the engine in a play-out, which is autoplay's. */
const PLAY_OUT_DEPTH = { depth: 2 };

function legalWays(ranks: Ranks, spare: Ranks): number[] {
  return [0, 1, 2, 3].filter((way) => tiltRanks(ranks, way, spare) !== BLOCKED);
}

function boardsOfGame(start: Ranks, player: Player, random: () => number): Ranks[] {
  const boards: Ranks[] = [];
  let ranks = start.slice();
  spawnOn(ranks, random);
  for (;;) {
    spawnOn(ranks, random);
    const next = ranks.slice();
    const legal = legalWays(ranks, next);
    if (legal.length === 0) return boards;
    boards.push(ranks);
    tiltRanks(ranks, player(ranks, legal), next);
    ranks = next;
  }
}

/**
 * Each game opens with two spawns on `start`. Half of its positions are spread evenly over it. The rest crowd towards its end, where the
 * risks are high. The tilt is the engine's in half of them, and any legal one in the others.
 */
export function samplePositions(
  advisor: Advisor,
  start: Ranks,
  count: number,
  random: () => number,
): Position[] {
  const pick = (ways: readonly number[]): number => ways[Math.floor(random() * ways.length)]!;
  const heuristic = createAdvisor();
  const engine: Player = (ranks) => advisor.choose(ranks, { depth: 1 });
  const slipping =
    (player: Player, chance: number): Player =>
    (ranks, legal) =>
      random() < chance ? pick(legal) : player(ranks, legal);
  const weakPlayers: Player[] = [
    (_, legal) => pick(legal),
    (_, legal) => CORNER_HABIT.find((way) => legal.includes(way))!,
    (ranks) => heuristic.choose(ranks, { depth: 1 }),
    slipping(engine, 0.2),
    slipping(engine, 0.02),
  ];
  const positions: Position[] = [];
  for (let game = 0; positions.length < count; game++) {
    const player = game % 2 === 0 ? engine : weakPlayers[(game >> 1) % weakPlayers.length]!;
    const boards = boardsOfGame(start, player, random);
    for (let taken = 0; taken < POSITIONS_PER_GAME; taken++) {
      const fromEnd = taken % 2 === 0 ? boards.length * random() : boards.length ** random() - 1;
      const ranks = boards.at(-1 - Math.floor(fromEnd))!;
      positions.push({ ranks, way: slipping(engine, 0.5)(ranks, legalWays(ranks, ranks.slice())) });
    }
  }
  return positions.slice(0, count);
}

/** The share of `count` play-outs after the position's tilt that are lost soon. */
export function measureRisk(
  advisor: Advisor,
  { ranks, way }: Position,
  count: number,
  random: () => number,
): number {
  const tilted = ranks.slice();
  tiltRanks(ranks, way, tilted);
  let lost = 0;
  for (let playOut = 0; playOut < count; playOut++) {
    if (losesSoon(tilted, (board) => advisor.choose(board, PLAY_OUT_DEPTH), random)) lost++;
  }
  return lost / count;
}
