// The game that a command's argument holds or names.
import { existsSync } from 'node:fs';
import { MAX_RECORD_BYTES } from '../../core/record.js';
import { unwrap } from '../../core/result.js';
import { isVerseReplay } from '../../games/2048/verse.js';
import { isPitList } from '../../games/mancala/pit-list.js';
import type { Rules } from '../../games/mancala/rules.js';
import { parseAnyGame } from '../../session/any-game.js';
import { isGameLink, type SharedGame } from '../../session/shared-game.js';
import { readInput } from './input.js';

/** `rules` are for a list of pits. */
export async function readGame(argument: string, rules?: Partial<Rules>): Promise<SharedGame> {
  const isTyped = isPitList(argument) || (isVerseReplay(argument) && !/^replay|\./.test(argument));
  const isGame = isGameLink(argument) || (isTyped && !existsSync(argument));
  const text = isGame ? argument : await readInput(argument, MAX_RECORD_BYTES);
  return unwrap(await parseAnyGame(text, rules));
}
