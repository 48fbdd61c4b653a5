// Takes a game by link off the Friends screen, with a way back.
import { notify } from '../../ui/notices.js';

/** `remove` returns what puts the game back. */
export function removeRow(friend: string, remove: () => () => void): void {
  const run = remove();
  document.getElementById('friend-games')?.focus({ preventScroll: true });
  notify({ text: `The game with ${friend} is off the list.`, action: { label: 'Undo', run } });
}
