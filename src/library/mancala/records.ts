// Writing, reading and reviewing the record of a Mancala game, for programs.
import { fixedBudget } from '../../games/mancala/judge/fixed-budget.js';
import { ok, unwrap, type Result } from '../../core/result.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import type { Position } from '../../games/mancala/rules/position.js';
import {
  mancalaRecord,
  replayMancala,
  type MancalaRecord,
} from '../../games/mancala/rules/record.js';
import { checkRules, completeRules, type Rules } from '../../games/mancala/rules/rules.js';
import { orRefuse, refuse } from '../checks.js';
import { formatPosition } from './rules.js';
import { solverMaker, type SolverOptions } from './solver.js';
import { readGameOf, reviewGame, type RecordReview, type WithPlayers } from '../review.js';

export type Review = RecordReview<number>;

export interface GameToRecord
  extends WithPlayers, Pick<MancalaRecord, 'randomStart' | 'pie' | 'swapped'> {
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
  const { moves, rules, start, randomStart, pie, swapped, players } = game ?? {};
  if (!Array.isArray(moves) || !moves.every((pit) => /^[1-6]$/.test(String(pit))))
    refuse('"moves" is an array of pits, each from 1 to 6.');
  const first = start === undefined ? undefined : formatPosition(start);
  const record = mancalaRecord(orRefuse(checkRules(rules)), moves.join(''), first);
  const text = JSON.stringify({ ...record, randomStart, pie, swapped, players });
  orRefuse(parseRecord(text));
  return text;
}

/** Reads a record, a save or a finished game, and plays it through. */
export function parseRecord(text: string): Result<RecordedGame> {
  const read = readGameOf(MANCALA_KIND, text);
  if (!read.ok) return read;
  const { record, players } = read.value;
  const replayed = replayMancala(record);
  if (!replayed.ok) return replayed;
  const { game, start } = replayed.value;
  const moves = Array.from(record.moves, Number);
  const positions = [start];
  for (const pit of moves) positions.push(unwrap(game.play(positions.at(-1)!, pit)).state);
  const rules = completeRules(record.rules);
  const { randomStart, pie, swapped } = record;
  return ok({
    rules,
    ...(record.start !== undefined && { start }),
    ...(randomStart && { randomStart }),
    ...(pie && { pie }),
    ...(swapped && { swapped }),
    ...(players.length > 0 && { players }),
    moves,
    positions,
  });
}

/** Judges every move, as `tiltsow review --json` does. It thinks in the calling thread. */
export async function reviewRecord(
  text: string,
  options: SolverOptions = {},
): Promise<Result<Review>> {
  const read = readGameOf(MANCALA_KIND, text);
  if (!read.ok) return read;
  const make = solverMaker(options);
  if (!make.ok) return make;
  return reviewGame(read.value, { mancala: (rules) => fixedBudget(make.value(rules), rules) });
}
