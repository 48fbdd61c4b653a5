// Explains a rule, or asks about a consequence, only the first time that it comes up in a game.
import { EXPLAINED, type Topic } from '../../../player/explained.js';
import { device } from '../../platform/storage/device.js';
import { confirm, type Confirmation } from '../../ui/dialog.js';

const explained = device.value(EXPLAINED, { topics: [] });

export function isExplained(game: string, topic: Topic): boolean {
  return explained.value.topics.includes(`${game}:${topic}`);
}

export function markExplained(game: string, topic: Topic): void {
  if (!isExplained(game, topic))
    explained.update(({ topics }) => ({ topics: [...topics, `${game}:${topic}`].sort() }));
}

/** Whether to go ahead. A player who has once said yes is not asked again. */
export async function confirmOnce(
  game: string,
  topic: Topic,
  question: Confirmation,
): Promise<boolean> {
  if (!isExplained(game, topic) && !(await confirm(question))) return false;
  markExplained(game, topic);
  return true;
}
