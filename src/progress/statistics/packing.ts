// Summaries as a browser caches them: lists, which are half the size of objects and quicker to read.
import type { GameSummary, ReviewSummary } from './summary.js';

/** Raise it when a summary's fields change, or how one is made. */
export const PACKING_FORMAT = 3;

type PackedPlayer = readonly [name: string, score: number, level?: string | null, remote?: boolean];

export type PackedGame = readonly [
  id: string,
  time: number,
  game: GameSummary['game'],
  variant: string,
  moves: number,
  maxTile: number,
  assisted: number,
  players: readonly PackedPlayer[],
  rare: Pick<GameSummary, 'earlyEnd' | 'edited' | 'swapped'>,
];

export type PackedReview = readonly [id: string, accuracy: number | null, choices: number];

export function packGame(summary: GameSummary): PackedGame {
  const { id, time, game, variant, moves, maxTile, assisted, players, ...rare } = summary;
  const seats = players.map(({ name, score, level, remote }): PackedPlayer => {
    if (remote) return [name, score, level ?? null, remote];
    return level === undefined ? [name, score] : [name, score, level];
  });
  return [id, time, game, variant, moves, maxTile, Number(assisted), seats, rare];
}

/** It runs once a game before the screen shows, and indexing is quicker than destructuring. */
export function unpackGame(packed: PackedGame): GameSummary {
  return {
    id: packed[0],
    time: packed[1],
    game: packed[2],
    variant: packed[3],
    moves: packed[4],
    maxTile: packed[5],
    assisted: packed[6] === 1,
    players: packed[7].map((seat) => ({
      name: seat[0],
      score: seat[1],
      level: seat[2] ?? undefined,
      remote: seat[3],
    })),
    earlyEnd: packed[8].earlyEnd,
    edited: packed[8].edited,
    swapped: packed[8].swapped,
  };
}

export function packReview({ id, accuracy, choices }: ReviewSummary): PackedReview {
  return [id, accuracy, choices];
}

export function unpackReview([id, accuracy, choices]: PackedReview): ReviewSummary {
  return { id, accuracy, choices };
}
