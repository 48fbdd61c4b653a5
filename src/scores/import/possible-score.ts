// The highest score that each game allows, so that a slip or another game's score is not ranked first.
import { entryForGame, type GameName } from '../../core/game.js';
import { fail, ok, type Result } from '../../core/result.js';
import { MAX_STONES } from '../../games/mancala/rules/position.js';
import { DEFAULT_RULES, MAX_STONES_A_PIT } from '../../games/mancala/rules/rules.js';
import { SEEDS } from '../../games/oware/rules/position.js';
import { kindOf } from '../../games/registry.js';
import * as say from '../../messages/compiled/score-import.js';
import type { ScoreEntry } from '../entry.js';
import { describeTable } from '../variant.js';

const PIT_COUNT = MAX_STONES / MAX_STONES_A_PIT;

/** Every stone on the board. A variant that a club has named itself may have any number. */
function highestInMancala(variant: string): number {
  const { standard, own } = kindOf({ game: 'mancala' }).variants;
  if (variant !== standard && !own.test(variant)) return MAX_STONES;
  const stones = Number(/(\d+)-stones/.exec(variant)?.[1] ?? DEFAULT_RULES.stones);
  return Math.min(MAX_STONES, PIT_COUNT * stones);
}

/** A full board holds at most 4, 8, 16…, and a tile of 2^k has scored at most (k − 1) × 2^k. */
function highestIn2048(variant: string): number {
  const [, rows, columns] = /^(\d+)x(\d+)$/.exec(variant) ?? [];
  const cells = Number(rows) * Number(columns);
  return Number.isNaN(cells) ? Infinity : (cells - 1) * 2 ** (cells + 2) + 4;
}

const HIGHEST: Record<GameName, (variant: string) => number> = {
  '2048': highestIn2048,
  mancala: highestInMancala,
  oware: () => SEEDS,
};

export function checkPossible(entry: ScoreEntry): Result<ScoreEntry> {
  const { game, variant, score } = entry;
  // A game that is registered while the program runs has no line in the table.
  const highest = game in HIGHEST ? entryForGame(HIGHEST, game)(variant) : Infinity;
  if (score <= highest) return ok(entry);
  return fail('bad-entry', say.impossible({ table: describeTable(game, variant), highest, score }));
}
