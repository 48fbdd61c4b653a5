// The kinds of board on which risks are measured. Beginners, and all paths but the 4×4 snake, are in no fit.
import type { Advisor } from '../../src/engines/2048/advisor.js';
import { tiltRanks, type Ranks } from '../../src/engines/2048/rank-board.js';
import {
  boardsAfter,
  boardsFromGame,
  laidOut,
  pick,
  SNAKE,
  usualBoards,
  type BoardSource,
  type Random,
  type TiltChooser,
} from '../../tools/calibrate/positions.js';

/** The ranks of the largest tile: those that the engine's games often reach, and those beyond. */
const TOPS = {
  3: { within: [7, 8, 9], beyond: [10, 10, 11, 12] },
  4: { within: [10, 11, 12, 13, 14], beyond: [15, 16, 17] },
};

/** Orders of the cells, along which tiles are laid from the largest down. */
const PATHS = {
  3: {
    snake: [0, 1, 2, 5, 4, 3, 6, 7, 8],
    spiral: [4, 1, 2, 5, 8, 7, 6, 3, 0],
    apart: [1, 7, 3, 5, 0, 8, 2, 6, 4],
  },
  4: {
    snake: SNAKE,
    spiral: [5, 6, 10, 9, 8, 4, 0, 1, 2, 3, 7, 11, 15, 14, 13, 12],
    apart: [0, 15, 3, 12, 5, 10, 2, 13, 7, 8, 1, 14, 4, 11, 6, 9],
  },
};

/** Beginners: one goes round the four tilts, one takes the most points at once, and one rocks left and right. */
function beginners(random: Random): TiltChooser[] {
  let turn = 0;
  const pointsOf = (ranks: Ranks, way: number): number => tiltRanks(ranks, way, ranks.slice());
  const favouring =
    (ways: () => number): TiltChooser =>
    (_, legal) => {
      const way = ways();
      return legal.includes(way) ? way : pick(legal, random);
    };
  return [
    favouring(() => [0, 2, 1, 3][turn++ % 4]!),
    (ranks, legal) => legal.toSorted((a, b) => pointsOf(ranks, b) - pointsOf(ranks, a))[0]!,
    favouring(() => turn++ % 2),
  ];
}

export function kindsOfBoard(
  advisor: Advisor,
  size: 3 | 4,
  random: Random,
): Record<string, BoardSource> {
  const { snake, spiral, apart } = PATHS[size];
  const { within, beyond } = TOPS[size];
  const any = [...within, ...beyond];
  const players = beginners(random);
  const along = (path: number[], tops: number[], copies = 1): BoardSource =>
    boardsAfter(advisor, () => laidOut(path, pick(tops, random), copies, random), random);
  return {
    'whole games': usualBoards(advisor, size, random),
    beginners: () => boardsFromGame(size, pick(players, random), random),
    'past its reach': along(snake, beyond),
    'from the centre': along(spiral, any),
    'far apart': along(apart, any),
    'in pairs, apart': along(apart, any, 2),
  };
}
