// Walks every game in which either side plays the best moves, and books the positions that are slow.
import { bookKey, type Book, type Solution } from '../../src/games/mancala/engine/book.js';
import { optionAt, optionsOf, type Option } from '../../src/games/mancala/engine/options.js';
import type { Solver } from '../../src/games/mancala/engine/solver.js';
import { finish, until } from '../../src/games/mancala/engine/work.js';
import { isOver, stonesInPlay, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import type { Checkpoint, SolvedPosition } from './checkpoint.js';

/** Which positions a book holds. Costs are in positions searched, so every machine agrees. */
export interface Plan {
  /** Every position this many sowings from the start or fewer, for hints and reviews. */
  readonly allSowings: number;
  /** Every position of `perfect`'s with this many stones in play or more. */
  readonly hardStones: number;
  /** Every other position of `perfect`'s that costs a player's solver this much. */
  readonly hardNodes: number;
  /** A game is followed until a position costs less than this. */
  readonly followNodes: number;
}

/** The solvers of a walk. Neither has a book. */
export interface Solvers {
  /** Has the tables of a player's machine, and measures what is slow there. */
  readonly player: Solver;
  /** Solves what is slow. */
  readonly strong: Solver;
}

/** How far a walk has come. It is over when nothing is waiting. */
export interface Progress {
  readonly book: Book;
  readonly visited: number;
  readonly waiting: number;
}

function find(position: Position, plan: Plan, { player, strong }: Solvers): SolvedPosition {
  if (stonesInPlay(position) < plan.hardStones) {
    player.forget();
    const before = player.nodes;
    const isHard = (): boolean => player.nodes - before >= plan.hardNodes;
    const best = finish(until(player.search(position).best(), isHard));
    if (best) return { pit: best.pit, gain: best.lower, nodes: player.nodes - before };
  }
  const { pit, lower } = finish(strong.search(position).best());
  return { pit, gain: lower, nodes: plan.hardNodes };
}

/** Every position in which the mover's turn can leave the opponent. */
function afterTurn(position: Position): Position[] {
  return optionsOf(position, DEFAULT_RULES).flatMap(({ after, sign }) =>
    sign > 0 ? afterTurn(after) : [after],
  );
}

/** Every position in which the player of a move can have to move next. */
function nextTurns({ after, sign }: Option): Position[] {
  return (sign > 0 ? [after] : afterTurn(after)).filter((position) => !isOver(position));
}

function within(sowings: number, position: Position): Position[] {
  if (isOver(position)) return [];
  const options = sowings === 0 ? [] : optionsOf(position, DEFAULT_RULES);
  return [...options.flatMap(({ after }) => within(sowings - 1, after)), position];
}

/** Yields after each position. The book only grows, and is sound whenever the walk is dropped. */
export function* walkOpenings(
  start: Position,
  plan: Plan,
  solvers: Solvers,
  checkpoint: Checkpoint,
): Generator<Progress> {
  const book = new Map<string, Solution>();
  const solve = (position: Position, always: boolean): SolvedPosition => {
    const key = bookKey(position);
    const solved = checkpoint.recall(key, () => find(position, plan, solvers));
    const { pit, gain, nodes } = solved;
    if (always || nodes >= plan.hardNodes) book.set(key, { pit, gain });
    return solved;
  };

  // A map's iterator also visits what is added along the way, so this one is the queue too.
  const turns = new Map<string, Position>();
  const meet = (positions: readonly Position[]): void => {
    for (const position of positions) turns.set(bookKey(position), position);
  };
  meet([start, ...afterTurn(start)].filter((position) => !isOver(position)));

  let visited = 0;
  const early = within(plan.allSowings, start);
  for (const position of turns.values()) {
    const { pit, nodes } = solve(position, false);
    if (nodes >= plan.followNodes) meet(nextTurns(optionAt(position, pit, DEFAULT_RULES)));
    visited++;
    yield { book, visited, waiting: turns.size + early.length - visited };
  }
  for (const position of early) {
    solve(position, true);
    visited++;
    yield { book, visited, waiting: turns.size + early.length - visited };
  }
}
