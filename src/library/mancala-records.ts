// Writing, reading and reviewing the record of a Mancala game, for programs.
import type { GameReview } from '../coach/review/json.js';
import { fixedBudget } from '../coach/review/mancala/fixed-budget.js';
import { ok, unwrap, type Result } from '../core/result.js';
import type { Position } from '../games/mancala/position.js';
import { mancalaRecord, replayMancala } from '../games/mancala/record.js';
import { checkRules, completeRules, type Rules } from '../games/mancala/rules.js';
import { orRefuse, refuse } from './checks.js';
import { formatPosition } from './mancala-rules.js';
import { solverMaker, type SolverOptions } from './mancala-solver.js';
import { readGameOf, reviewGame } from './review.js';

export type Review = GameReview<number>;

export interface GameToRecord {
  /** The pits in the order of play. */
  readonly moves: readonly number[];
  readonly rules?: Partial<Rules>;
  /** In place of the usual start. */
  readonly start?: Position;
}

export interface RecordedGame extends GameToRecord {
  readonly rules: Rules;
  /** The position before each move, and then the last. */
  readonly positions: readonly Position[];
}

/** A record as one line of JSON. Throws a RangeError for a game that cannot be played. */
export function formatRecord(game: GameToRecord): string {
  const { moves, rules, start } = game ?? {};
  if (!Array.isArray(moves) || !moves.every((pit) => /^[1-6]$/.test(String(pit))))
    refuse('"moves" is an array of pits, each from 1 to 6.');
  const first = start === undefined ? undefined : formatPosition(start);
  const record = mancalaRecord(orRefuse(checkRules(rules)), moves.join(''), first);
  orRefuse(replayMancala(record));
  return JSON.stringify(record);
}

/** Reads a record, a save or a finished game, and plays it through. */
export function parseRecord(text: string): Result<RecordedGame> {
  const read = readGameOf('mancala', text);
  if (!read.ok) return read;
  const { record } = read.value;
  const replayed = replayMancala(record);
  if (!replayed.ok) return replayed;
  const { game, start } = replayed.value;
  const moves = Array.from(record.moves, Number);
  const positions = [start];
  for (const pit of moves) positions.push(unwrap(game.play(positions.at(-1)!, pit)).state);
  const rules = completeRules(record.rules);
  return ok({ rules, ...(record.start !== undefined && { start }), moves, positions });
}

/** Judges every move, as `tiltsow review --json` does. It thinks in the calling thread. */
export async function reviewRecord(
  text: string,
  options: SolverOptions = {},
): Promise<Result<Review>> {
  const read = readGameOf('mancala', text);
  if (!read.ok) return read;
  const make = solverMaker(options);
  if (!make.ok) return make;
  return reviewGame(read.value, { mancala: (rules) => fixedBudget(make.value(rules), rules) });
}
