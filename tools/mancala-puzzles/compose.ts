// Makes a puzzle of a position, if it is one, and proves a puzzle again from its position alone.
import { isDeepStrictEqual } from 'node:util';
import {
  DEEPEST,
  positionOf,
  type Puzzle,
  type Refutation,
} from '../../src/games/mancala/exercises/puzzle-file.js';
import { lookAhead } from '../../src/games/mancala/engine/lookahead.js';
import { leadOf, optionsOf, type Option } from '../../src/games/mancala/engine/options.js';
import type { Solver } from '../../src/games/mancala/engine/solver.js';
import { finish } from '../../src/games/mancala/engine/work.js';
import { formatPosition } from '../../src/games/mancala/rules/notation.js';
import { isOver, legalPits, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { themeOf } from './themes.js';

/** The exact value of a position that is not over, for its mover, under the default rules. */
export type Solve = (position: Position) => number;

/** With fewer pits to choose from, guessing is too easy. */
const FEWEST_CHOICES = 3;
/** A search has found a move once it prefers it at this many depths in a row. */
const STEADY_DEPTHS = 3;

interface WinningMove {
  readonly position: Position;
  readonly winner: Option;
  readonly losers: readonly Option[];
}

function southsValue(position: Position, solve: Solve): number {
  if (isOver(position)) return leadOf(position, 'south');
  return position.turn === 'south' ? solve(position) : 0 - solve(position);
}

/** The winning turn, if exactly one pit wins at each of its moves. */
function winningTurn(position: Position, solve: Solve): WinningMove[] | undefined {
  if (solve(position) <= 0) return undefined;
  const options = optionsOf(position, DEFAULT_RULES);
  const wins = ({ after }: Option): boolean => southsValue(after, solve) > 0;
  const winner = options.find(wins)!;
  if (options.findLast(wins) !== winner) return undefined;
  const rest = winner.sign > 0 ? winningTurn(winner.after, solve) : [];
  const losers = options.filter((option) => option !== winner);
  return rest && [{ position, winner, losers }, ...rest];
}

/** Best play until the game ends or `isDone`. Of equal moves it takes the greediest, which shows most. */
function bestPlay(
  position: Position,
  solve: Solve,
  isDone: (from: Position, move: Option) => boolean = () => false,
): string {
  if (isOver(position)) return '';
  const value = southsValue(position, solve);
  const move = optionsOf(position, DEFAULT_RULES)
    .sort((a, b) => b.gain - a.gain || b.pit - a.pit)
    .find(({ after }) => southsValue(after, solve) === value)!;
  return move.pit + (isDone(position, move) ? '' : bestPlay(move.after, solve, isDone));
}

function refute({ after }: Option, solve: Solve): Refutation {
  const endsNorthsTurn = (from: Position, move: Option): boolean =>
    from.turn === 'north' && move.sign < 0;
  return [southsValue(after, solve), bestPlay(after, solve, endsNorthsTurn)];
}

/** The first depth from which a search that counts only the stores steadily prefers the winner. */
function depthToFind({ position, winner }: WinningMove): number {
  let first = 1;
  for (let depth = 1; depth < first + STEADY_DEPTHS && first <= DEEPEST.hard; depth++) {
    const [best, second] = lookAhead(position, DEFAULT_RULES, depth, 'stores').sort(
      (a, b) => b.value - a.value,
    );
    if (best!.pit !== winner.pit || best!.value === second?.value) first = depth + 1;
  }
  return first;
}

/** The puzzle in a position with South to move: it needs one winning turn, a theme and a depth. */
export function composePuzzle(position: Position, solve: Solve): Puzzle | undefined {
  if (position.turn !== 'south' || legalPits(position).length < FEWEST_CHOICES) return undefined;
  const steps = winningTurn(position, solve);
  if (!steps) return undefined;
  const solution = steps.map(({ winner }) => winner.pit).join('');
  const wrong = Object.fromEntries(
    steps.flatMap(({ losers }, index) =>
      losers.map((loser) => [solution.slice(0, index) + loser.pit, refute(loser, solve)]),
    ),
  );
  const sequel = bestPlay(steps.at(-1)!.winner.after, solve);
  const theme = themeOf(position, { solution, sequel, wrong });
  if (!theme) return undefined;
  // A later move of the turn is that many sowings further from the start.
  const depth = Math.max(...steps.map((step, index) => index + depthToFind(step)));
  if (depth > DEEPEST.hard) return undefined;
  const value = solve(position);
  return { position: formatPosition(position), theme, depth, solution, value, sequel, wrong };
}

/** Exact values from a solver. */
export function solveWith(solver: Solver): Solve {
  return (position) => leadOf(position) + finish(solver.search(position).best()).lower;
}

/** What is untrue in a puzzle, if anything. */
export function faultIn(puzzle: Puzzle, solve: Solve): string | undefined {
  const proven = composePuzzle(positionOf(puzzle), solve);
  if (!proven) return 'it has no single winning turn with a theme';
  const fields = Object.keys(proven) as (keyof Puzzle)[];
  const field = fields.find((each) => !isDeepStrictEqual(proven[each], puzzle[each]));
  return field && `"${field}" should be ${JSON.stringify(proven[field])}`;
}
