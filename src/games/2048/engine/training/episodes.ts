// Which boards training spends its time on: the crowded ones where games are lost, and untidy ones.
import type { Dice } from '../../../../core/random.js';
import type { WeightMemory } from '../network/kernel.js';
import { TILT_FIELDS } from '../packed-board.js';
import { quickRandom } from '../../../../core/quick-random.js';
import { createLearner } from './learner.js';

// An episode starts from 32 to 4,096 moves before the end of the last, evenly on a log scale.
const SHORTEST_REWIND = 32;
const REWIND_DOUBLINGS = 7;
const CHANCE_OF_NEW_GAME = 0.02;

// Sloppy play teaches the boards that people make: between one in 32 of its moves and all are random.
// Twelve sloppy games come before each new game, and one episode in ten is first played sloppily.
const SLOPPY_GAMES = 12;
const CHANCE_OF_SLOPPY_BRANCH = 0.1;
const SLIP_HALVINGS = 5;

/** What one call of a trainer did. Only episodes from an empty board, without random moves, count as games. */
export interface TrainingBatch {
  moves: number;
  games: number;
  score: number;
  /** Games that made 16384. */
  wins: number;
}

/** Plays and learns at least `moves` moves, at a learning rate from 0 to 1. */
export type Trainer = (moves: number, rate: number) => TrainingBatch;

export function createTrainer(tables: WeightMemory, thread: number, dice: Dice): Trainer {
  const random = quickRandom(1 + dice.int(2 ** 30));
  const { path, play } = createLearner(tables, thread, random);
  let length = 0;

  function countGame(batch: TrainingBatch): void {
    let mostPoints = 0;
    for (let move = 0; move < length; move++) {
      const points = path[move * TILT_FIELDS + 2]!;
      batch.score += points;
      mostPoints = Math.max(mostPoints, points);
    }
    batch.games++;
    if (mostPoints >= 16384) batch.wins++;
  }

  return (moves, rate) => {
    const batch = { moves: 0, games: 0, score: 0, wins: 0 };
    const playSloppily = (start: number): number =>
      play(start, rate, 2 ** (-SLIP_HALVINGS * random())) - start;
    while (batch.moves < moves) {
      const rewind = Math.floor(SHORTEST_REWIND * 2 ** (REWIND_DOUBLINGS * random()));
      let start = Math.max(0, length - rewind);
      if (random() < CHANCE_OF_NEW_GAME) {
        start = 0;
        for (let game = 0; game < SLOPPY_GAMES; game++) batch.moves += playSloppily(0);
      } else if (random() < CHANCE_OF_SLOPPY_BRANCH) batch.moves += playSloppily(start);
      length = play(start, rate, 0);
      batch.moves += length - start;
      if (start === 0) countGame(batch);
    }
    return batch;
  };
}
