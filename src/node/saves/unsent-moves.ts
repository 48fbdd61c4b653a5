// This terminal's live moves that a host has yet to answer.
import { UNSENT_DOCUMENT, type Outbox } from '../../online/mancala/unsent.js';
import { Remembered } from './remembered.js';

export function fileOutbox(onRefused: Outbox['onRefused']): Outbox & { isStored: boolean } {
  const stored = new Remembered('unsent-moves', UNSENT_DOCUMENT, { moves: [] });
  return {
    isStored: true,
    read: () => stored.current.moves,
    update(change) {
      this.isStored = stored.remember(({ moves }) => ({ moves: change(moves) }));
    },
    onRefused,
  };
}
