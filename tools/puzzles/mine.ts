// Searches games for puzzles, with a checkpoint from which a stopped run goes on.
import * as v from 'valibot';
import { composePuzzle, type Solve } from '../../src/coach/puzzles/compose.js';
import { PUZZLE_SCHEMA, type Puzzle } from '../../src/coach/puzzles/puzzle.js';
import { unwrap } from '../../src/core/result.js';
import { parseStored } from '../../src/core/stored.js';
import { readFileIfAny, writeFileSafely } from '../../src/node/files.js';
import { positionsOfGame } from './games.js';

const GAMES_A_CHECKPOINT = 100;

const CHECKPOINT_SCHEMA = v.object({
  format: v.literal(1),
  games: v.array(v.array(PUZZLE_SCHEMA)),
});

async function readCheckpoint(file: string): Promise<Puzzle[][]> {
  const bytes = await readFileIfAny(file);
  return bytes
    ? unwrap(parseStored(CHECKPOINT_SCHEMA, new TextDecoder().decode(bytes), 'checkpoint')).games
    : [];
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
