// This browser's live moves that the host has yet to answer.
import { sendOutbox, type Outbox } from '../../../online/match/unsent.js';
import { UNSENT_MOVES } from '../../../player/identity.js';
import { host } from '../../platform/host/client.js';
import { device } from '../../platform/storage/device.js';
import { notify } from '../../ui/notices.js';

const unsentMoves = device.value(UNSENT_MOVES, { moves: [] });

export const outbox: Outbox = {
  read: () => unsentMoves.value.moves,
  update: (change) => unsentMoves.update(({ moves }) => ({ moves: change(moves) })),
  onRefused: (text) => notify({ kind: 'warning', text, topic: 'host' }),
};

export function sendUnsentMoves(): void {
  sendOutbox(host, outbox);
}
