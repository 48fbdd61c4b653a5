// Warns a player, before they first take help, that it marks their score as assisted.
import * as say from '../../../messages/compiled/assistance.js';
import { confirmOnce } from './explained.js';

/** Whether to give help. If it would mark a clean score, a player who has never agreed to that is asked. */
export async function mayAssist(
  game: string,
  isScoreClean: boolean,
  yes: string,
): Promise<boolean> {
  return !isScoreClean || confirmOnce(game, 'assisted', { title: say.title, text: say.text, yes });
}
