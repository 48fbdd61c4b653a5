// Reads a game in whatever form it comes: a link, a record, a 2048verse replay or a list of pits.
import { ok, type Result } from '../core/result.js';
import { isVerseReplay, parseVerseReplay } from '../games/2048/verse.js';
import { isPitList, parsePitList } from '../games/mancala/pit-list.js';
import type { Rules } from '../games/mancala/rules.js';
import { isGameLink, parseGameLink, parseSharedGame, type SharedGame } from './shared-game.js';

/** `rules` are for a list of pits, which has none of its own. */
export async function parseAnyGame(
  text: string,
  rules: Partial<Rules> = {},
): Promise<Result<SharedGame>> {
  if (isGameLink(text)) return parseGameLink(text);
  if (!isVerseReplay(text) && !isPitList(text)) return parseSharedGame(text);
  const record = isPitList(text) ? parsePitList(text, rules) : parseVerseReplay(text);
  return record.ok ? ok({ record: record.value, players: [] }) : record;
}
