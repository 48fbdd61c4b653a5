// A game of Mancala as people type one: its pits in the order of play.
import { MAX_RECORD_MOVES } from '../../core/record.js';
import { fail, ok, type Result } from '../../core/result.js';
import { formatNumber, quote } from '../../core/text.js';
import { mancalaRecord, type MancalaRecord } from './record.js';
import type { Rules } from './rules.js';

/** True for digits, with nothing but spaces and punctuation between them. */
export function isPitList(text: string): boolean {
  return /^[\d\s,;.|/()[\]–-]+$/.test(text) && /\d/.test(text);
}

/** Only a replay of the record checks the moves. */
export function parsePitList(text: string, rules: Partial<Rules>): Result<MancalaRecord> {
  if (/^\s*1[.)]\s*\d[^]*\s2[.)]\s*\d/.test(text))
    return fail(
      'ambiguous',
      'The moves seem to be numbered, and a number could be a pit. List only the pits.',
    );
  const moves = text.replace(/\D/g, '');
  const stray = moves.search(/[^1-6]/);
  if (stray >= 0) {
    const which = `Move ${formatNumber(stray + 1)} is ${quote(moves[stray]!)}`;
    return fail(
      'no-such-pit',
      `${which}. Each player’s pits are numbered 1 to 6, with 6 next to their store.`,
    );
  }
  if (moves.length > MAX_RECORD_MOVES)
    return fail(
      'too-large',
      `The list is over the limit of ${formatNumber(MAX_RECORD_MOVES)} moves.`,
    );
  return ok(mancalaRecord(rules, moves));
}
