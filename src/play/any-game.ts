// Reads a game in whatever form it comes: a link, a record, a 2048verse replay, a list of pits or OGN.
import { fail, ok, type Result } from '../core/result.js';
import * as say from '../messages/compiled/any-game.js';
import { isVerseReplay, parseVerseReplay } from '../games/2048/rules/verse.js';
import { isPitList, parsePitList } from '../games/mancala/rules/pit-list.js';
import type { Rules } from '../games/mancala/rules/rules.js';
import { parseOgnGame } from '../games/oware/play/ogn-game.js';
import { isOgn } from '../games/oware/rules/ogn.js';
import { isGameLink, parseReviewLink, parseSharedGame, type SharedGame } from './shared-game.js';

/** True for JSON that is cut short, or that has a field which only a game would have. */
function isMeantAsRecord(text: string): boolean {
  return /^\s*\{/.test(text) && (/"(?:game|moves|record)"/.test(text) || !/\}\s*$/.test(text));
}

/** Tells a damaged record from text that is no game at all. */
function parseFile(text: string): Result<SharedGame> {
  if (text.trim() === '') return fail('no-game', `${say.empty} ${say.forms}`);
  const game = parseSharedGame(text);
  const isNoGame = !game.ok && game.error.code === 'damaged' && !isMeantAsRecord(text);
  return isNoGame ? fail('no-game', `${say.noGame} ${say.forms}`) : game;
}

/** `rules` are for a list of pits, which has none of its own. */
export async function parseAnyGame(
  text: string,
  rules: Partial<Rules> = {},
): Promise<Result<SharedGame>> {
  if (isGameLink(text)) return parseReviewLink(text);
  if (isOgn(text)) return parseOgnGame(text);
  if (!isVerseReplay(text) && !isPitList(text)) return parseFile(text);
  const record = isPitList(text) ? parsePitList(text, rules) : parseVerseReplay(text);
  return record.ok ? ok({ record: record.value, players: [] }) : record;
}
