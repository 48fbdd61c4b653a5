// Warns a player, before they first take help, that it marks their score as assisted.
import { settings } from '../../platform/storage/settings.js';
import { confirm } from '../../ui/dialog.js';

/** Whether to give help. If it would mark a clean score, a player who has never agreed to that is asked. */
export async function mayAssist(isScoreClean: boolean, yes: string): Promise<boolean> {
  if (!isScoreClean || settings.value.acceptsAssistedMark) return true;
  const isAgreed = await confirm({
    title: 'Mark this game as assisted?',
    text: 'A game with a hint, an analysis or an undo still enters the high scores, marked as assisted. If you go on, you are not asked again.',
    yes,
  });
  if (isAgreed) settings.update({ acceptsAssistedMark: true });
  return isAgreed;
}
