// Which theme a winning turn has, judged from what happens on the board.
import {
  isOver,
  opponentOf,
  storeOf,
  type Position,
} from '../../src/games/mancala/rules/position.js';
import {
  bonusesIn,
  fedIn,
  keptIn,
  largestSteal,
  pitsOf,
  possibleTurns,
  stolenIn,
  threatIn,
  turnsOf,
  type Turn,
} from '../../src/games/mancala/judge/turns.js';
import type { Puzzle, Theme } from '../../src/games/mancala/exercises/puzzle-file.js';

/** A steal of fewer stones than this is no theme. */
const BIG_STEAL = 3;
const CHAIN_BONUSES = 2;
const STARVING_SWEEP = 5;
/** A hungry opponent has few moves left. */
const STARVING_TURNS = 12;

/** No answer stops a steal on the next turn, and best play makes it. */
function preparesSteal([turn, , next]: readonly Turn[]): boolean {
  return (
    next !== undefined &&
    stolenIn(next.events) >= BIG_STEAL &&
    largestSteal(turn!.before) < BIG_STEAL &&
    possibleTurns(turn!.after).every(({ after }) => largestSteal(after) >= BIG_STEAL)
  );
}

/** A threatened steal is gone after the turn, and it punishes at least half of the wrong moves. */
function defends({ before, after }: Turn, refutations: readonly Turn[][]): boolean {
  const punished = refutations.filter(([, answer]) => stolenIn(answer?.events ?? []) >= BIG_STEAL);
  return (
    threatIn(before) >= BIG_STEAL &&
    !isOver(after) &&
    largestSteal(after) === 0 &&
    punished.length * 2 >= refutations.length
  );
}

/** The turn feeds nothing where a wrong one would, and the leftovers alone win the game. */
function starves(turns: readonly Turn[], refutations: readonly Turn[][]): boolean {
  const { side } = turns[0]!;
  const end = turns.at(-1)!.after;
  const kept = keptIn(turns);
  return (
    fedIn(turns[0]!) === 0 &&
    refutations.some(([turn]) => fedIn(turn!) > 0) &&
    turns.length <= STARVING_TURNS &&
    turns.every((turn) => turn.side !== side || stolenIn(turn.events) < BIG_STEAL) &&
    kept >= STARVING_SWEEP &&
    storeOf(end, side) - kept <= storeOf(end, opponentOf(side))
  );
}

export function themeOf(
  start: Position,
  { solution, sequel, wrong }: Pick<Puzzle, 'solution' | 'sequel' | 'wrong'>,
): Theme | undefined {
  const turns = turnsOf(start, pitsOf(solution + sequel));
  const turn = turns[0]!;
  const refutations = Object.entries(wrong).map(([moves, [, answer]]) =>
    turnsOf(start, pitsOf(moves + answer)),
  );
  const stolen = stolenIn(turn.events);
  if (bonusesIn(turn.events) >= CHAIN_BONUSES) return 'chain';
  if (stolen > 0) return stolen >= BIG_STEAL ? 'steal' : undefined;
  if (defends(turn, refutations)) return 'defence';
  if (preparesSteal(turns)) return 'steal';
  return starves(turns, refutations) ? 'starve' : undefined;
}
