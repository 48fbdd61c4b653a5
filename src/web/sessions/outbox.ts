// This browser's live moves that the host has yet to answer.
import { sendOutbox, type Outbox } from '../../online/mancala/unsent.js';
import { unsentMoves } from '../platform/storage/unsent-moves.js';
import { host } from '../platform/host/client.js';
import { notify } from '../ui/notices.js';

export const outbox: Outbox = {
  read: () => unsentMoves.value.moves,
  update: (change) => unsentMoves.update(({ moves }) => ({ moves: change(moves) })),
  onRefused: (text) => notify({ kind: 'warning', text, topic: 'host' }),
};

export function sendUnsentMoves(): void {
  sendOutbox(host, outbox);
}
