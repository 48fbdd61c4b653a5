// Short Oware games whose last move shows a rule at work.

export const CHAIN = { start: '0 0 0 0 1 3 15 / 1 2 1 4 3 3 15 s', moves: '6' };
export const GRAND_SLAM = { start: '3 0 0 0 1 2 20 / 1 2 0 0 0 0 19 s', moves: '6' };
export const FEEDING = { start: '3 0 0 0 1 2 21 / 0 0 0 0 0 0 21 s', moves: '6' };
export const MAJORITY = { start: '0 0 0 0 1 3 19 / 1 2 1 4 3 3 11 s', moves: '6' };
/** Two seeds chase each other once round the board. */
export const REPETITION = { start: '0 0 0 0 0 1 24 / 0 0 0 0 0 1 22 s', moves: '661122334455' };

export function beforeLastMove<Game extends { moves: string }>(game: Game): Game {
  return { ...game, moves: game.moves.slice(0, -1) };
}
