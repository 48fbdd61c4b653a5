// Which boards training spends its time on: the crowded ones where games are lost, and untidy ones.
import type { Dice } from '../../../core/random.js';
import type { Tables } from '../network/kernel.js';
import { TILT_FIELDS } from '../packed-board.js';
import { quickRandom } from '../quick-random.js';
import { createLearner } from './learner.js';

// An episode starts from 32 to 4,096 moves before the end of the last, evenly on a log scale.
const SHORTEST_REWIND = 32;
const REWIND_DOUBLINGS = 7;
const CHANCE_OF_NEW_GAME = 0.02;

// Sloppy play teaches the boards that people make: from all to one in 32 of its moves are random.
// Some whole games of it come before a new game, and now and then a branch before an episode.
const SLOPPY_GAMES = 12;
const CHANCE_OF_SLOPPY_BRANCH = 0.1;
const SLIP_HALVINGS = 5;

/** What a spell of training did. Only careful episodes that began on an empty board count as games. */
export interface Tally {
  moves: number;
  games: number;
  score: number;
  /** Games that made 16384. */
  wins: number;
}

/** Plays and learns at least `moves` moves, at a learning rate from 0 to 1. */
export type Trainer = (moves: number, rate: number) => Tally;

export function createTrainer(tables: Tables, thread: number, dice: Dice): Trainer {
  const random = quickRandom(1 + dice.int(2 ** 30));
  const { path, play } = createLearner(tables, thread, random);
  let length = 0;

  function countGame(tally: Tally): void {
    let mostPoints = 0;
    for (let move = 0; move < length; move++) {
      const points = path[move * TILT_FIELDS + 2]!;
      tally.score += points;
      mostPoints = Math.max(mostPoints, points);
    }
    tally.games++;
    if (mostPoints >= 16384) tally.wins++;
  }

  return (moves, rate) => {
    const tally = { moves: 0, games: 0, score: 0, wins: 0 };
    const playSloppily = (start: number): number =>
      play(start, rate, 2 ** (-SLIP_HALVINGS * random())) - start;
    while (tally.moves < moves) {
      const rewind = Math.floor(SHORTEST_REWIND * 2 ** (REWIND_DOUBLINGS * random()));
      let start = Math.max(0, length - rewind);
      if (random() < CHANCE_OF_NEW_GAME) {
        start = 0;
        for (let game = 0; game < SLOPPY_GAMES; game++) tally.moves += playSloppily(0);
      } else if (random() < CHANCE_OF_SLOPPY_BRANCH) tally.moves += playSloppily(start);
      length = play(start, rate, 0);
      tally.moves += length - start;
      if (start === 0) countGame(tally);
    }
    return tally;
  };
}
