// Searches plausible games for puzzles, with a checkpoint from which a stopped run goes on.
import * as v from 'valibot';
import { PUZZLE_SCHEMA, type Puzzle } from '../../src/games/mancala/exercises/puzzle-file.js';
import { parseDocument, plainDocument } from '../../src/core/document.js';
import { createDice } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { fallibleMove } from '../../src/games/mancala/engine/levels.js';
import { isOver, stonesInPlay, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules/rules.js';
import { sow } from '../../src/games/mancala/rules/sow.js';
import { readFileIfAny, writeFileSafely } from '../../src/node/files.js';
import { composePuzzle, type Solve } from './compose.js';

/** The computer's middle levels, which also slip now and then. */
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
function positionsOfGame(game: number): Position[] {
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

const GAMES_A_CHECKPOINT = 100;

const CHECKPOINT = plainDocument(
  'checkpoint',
  v.object({ games: v.array(v.array(PUZZLE_SCHEMA)) }),
);

async function readCheckpoint(file: string): Promise<Puzzle[][]> {
  const bytes = await readFileIfAny(file);
  return bytes ? unwrap(parseDocument(CHECKPOINT, bytes.toString())).games : [];
}

/** The puzzles in each of the first `count` games. `report` is called at every checkpoint. */
export async function mine(
  count: number,
  checkpoint: string,
  solve: Solve,
  report: (games: readonly Puzzle[][]) => void,
): Promise<Puzzle[][]> {
  const games = await readCheckpoint(checkpoint);
  while (games.length < count) {
    games.push(positionsOfGame(games.length).flatMap((each) => composePuzzle(each, solve) ?? []));
    if (games.length % GAMES_A_CHECKPOINT !== 0 && games.length < count) continue;
    await writeFileSafely(checkpoint, JSON.stringify({ format: 1, games }));
    report(games);
  }
  return games.slice(0, count);
}
