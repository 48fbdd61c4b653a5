// Searches games for puzzles, with a checkpoint from which a stopped run goes on.
import * as v from 'valibot';
import { composePuzzle, type Solve } from './compose.js';
import { PUZZLE_SCHEMA, type Puzzle } from '../../src/coach/puzzles/puzzle.js';
import { parseDocument, plainDocument } from '../../src/core/document.js';
import { unwrap } from '../../src/core/result.js';
import { readFileIfAny, writeFileSafely } from '../../src/node/files.js';
import { positionsOfGame } from './games.js';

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
