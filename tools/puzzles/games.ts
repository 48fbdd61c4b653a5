// Plausible games to mine: the computer's middle levels, with a slip now and then.
import { createDice } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { fallibleMove } from '../../src/engines/mancala/levels.js';
import { isOver, stonesInPlay, type Position } from '../../src/games/mancala/position.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules.js';
import { sow } from '../../src/games/mancala/sow.js';

const PLAYERS = ['casual', 'strong'] as const;
/** The first moves are random, so that no two games are alike. */
const RANDOM_OPENING = 3;
const CHANCE_OF_SLIP = 0.08;
/** Fuller boards are slow to prove and too hard to read; emptier ones are dull. */
const STONES = { least: 8, most: 30 };

function seenByMover({ holes, turn }: Position): Position {
  return {
    holes: turn === 'south' ? holes : [...holes.slice(7), ...holes.slice(0, 7)],
    turn: 'south',
  };
}

/** The positions worth a look in game number `game`, each turned so that South is to move. */
export function positionsOfGame(game: number): Position[] {
  const seed = `puzzles ${game}`;
  const dice = createDice(seed);
  const levels = { south: PLAYERS[dice.int(2)]!, north: PLAYERS[dice.int(2)]! };
  const positions: Position[] = [];
  let position = startPosition();
  for (let move = 0; !isOver(position) && stonesInPlay(position) >= STONES.least; move++) {
    if (stonesInPlay(position) <= STONES.most) positions.push(seenByMover(position));
    const isRandom = move < RANDOM_OPENING || dice.double() < CHANCE_OF_SLIP;
    const level = isRandom ? 'beginner' : levels[position.turn];
    const { pit } = fallibleMove(position, DEFAULT_RULES, level, seed);
    position = unwrap(sow(position, pit)).position;
  }
  return positions;
}
