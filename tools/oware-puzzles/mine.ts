// Looks through seeded games for positions where the engine and a count of seeds agree on one answer.
import type { Difficulty } from '../../src/coach/exercises/progress.js';
import { percentOf } from '../../src/games/oware/engine/chance.js';
import type { Analysis, OwareEngine } from '../../src/games/oware/engine/engine.js';
import type { Puzzle, Theme } from '../../src/games/oware/exercises/puzzle-file.js';
import { playOn } from '../../src/games/oware/judge/judge.js';
import {
  BIG_PIT,
  capturedBy,
  seedsIn,
  sowingOf,
  type Sowing,
} from '../../src/games/oware/judge/lines.js';
import type { OwareState } from '../../src/games/oware/rules/game.js';
import { isOver, legalPits, startPosition } from '../../src/games/oware/rules/position.js';
import { HOLE_COUNT, type Position } from '../../src/games/sowing/board.js';
import { formatPosition } from '../../src/games/sowing/notation.js';
import { difficultyOf } from './count.js';

/** The least chance after the answer, and the most after any other pit. */
export const [RIGHT_CHANCE, WRONG_CHANCE] = [0.7, 0.35];
const NODES = { glance: 1500, check: 200_000, sequel: 4000 };
const LINE_MOVES = 6;
const LEAST_PITS = 3;

function hasOneAnswer({ best, pits }: Analysis): boolean {
  return Object.entries(pits).every(([pit, chance]) =>
    Number(pit) === best ? chance >= RIGHT_CHANCE : chance <= WRONG_CHANCE,
  );
}

function forSouth({ holes, turn }: Position): Position {
  const shift = turn === 'south' ? 0 : HOLE_COUNT / 2;
  return { holes: holes.map((_, hole) => holes[(hole + shift) % HOLE_COUNT]!), turn: 'south' };
}

function themeOf(line: readonly Sowing[]): Theme {
  const first = line[0]!;
  if (capturedBy(first) > 0)
    return seedsIn(first.before, first.pit) >= BIG_PIT ? 'bigPit' : 'capture';
  const gains = line.map((move, at) => (at % 2 === 0 ? 1 : -1) * capturedBy(move));
  return gains.reduce((sum, gain) => sum + gain) > 0 ? 'setUp' : 'defence';
}

type IsWanted = (theme: Theme, difficulty: Difficulty) => boolean;

async function puzzleAt(
  engine: OwareEngine,
  position: Position,
  best: number,
  isWanted: IsWanted,
): Promise<Puzzle | undefined> {
  const difficulty = difficultyOf(position, best);
  if (!difficulty) return undefined;
  const bestIn = async (state: OwareState): Promise<number> =>
    engine.analyseNodes(state, NODES.sequel).best;
  const lineFrom = (pit: number): Promise<Sowing[]> =>
    playOn(sowingOf(position, pit), LINE_MOVES, bestIn);
  const theme = themeOf(await lineFrom(best));
  if (!isWanted(theme, difficulty)) return undefined;
  const analysis = engine.analyseNodes(position, NODES.check);
  if (analysis.best !== best || !hasOneAnswer(analysis)) return undefined;
  const tryOf = async (pit: number): Promise<Puzzle['right']> => [
    percentOf(analysis.pits[pit]!),
    (await lineFrom(pit)).map((move) => move.pit).join(''),
  ];
  const others = legalPits(position).filter((pit) => pit !== best);
  const [right, wrong] = [await tryOf(best), await Promise.all(others.map(tryOf))];
  return { position: formatPosition(position), theme, difficulty, right, wrong };
}

/** The first wanted puzzle of one game, so that no two are alike. */
export async function mineGame(
  engine: OwareEngine,
  seed: string,
  isWanted: IsWanted,
): Promise<Puzzle | undefined> {
  let state: OwareState = startPosition();
  while (!isOver(state)) {
    const position = forSouth(state);
    const glance = engine.analyseNodes(position, NODES.glance);
    if (legalPits(position).length >= LEAST_PITS && hasOneAnswer(glance)) {
      const puzzle = await puzzleAt(engine, position, glance.best, isWanted);
      if (puzzle) return puzzle;
    }
    // The side that is ahead plays worse, which keeps the game close.
    const level = glance.pits[glance.best]! > 0.5 ? 'hungry' : 'casual';
    state = sowingOf(state, engine.move(state, level, seed, undefined)).after;
  }
  return undefined;
}
