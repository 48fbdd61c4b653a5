// This browser's live moves that the host has yet to answer.
import { sendOutbox, UNSENT_DOCUMENT, type Outbox } from '../../online/mancala/unsent.js';
import { storedValue } from '../platform/storage/stored-value.js';
import { host } from '../platform/host/client.js';
import { notify } from '../ui/notices.js';

const stored = storedValue('unsent-moves', UNSENT_DOCUMENT, { moves: [] });

export const outbox: Outbox = {
  read: () => stored.value.moves,
  update: (change) => stored.update(({ moves }) => ({ moves: change(moves) })),
  onRefused: (text) => notify({ kind: 'warning', text, topic: 'host' }),
};

export function sendUnsentMoves(): void {
  sendOutbox(host, outbox);
}
