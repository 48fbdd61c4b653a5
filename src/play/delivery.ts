// Handing a game's result to the scores and the history, so that none is lost or doubled.
import type { PlayPorts } from './ports.js';
import type { Delivery } from './save.js';

/** The queue with this delivery last. It replaces one of the same game, but not its entries by none. */
export function enqueued(queue: readonly Delivery[], delivery: Delivery): Delivery[] {
  const waiting = queue.find(({ game }) => game.id === delivery.game.id);
  const { entries } = waiting && delivery.entries.length === 0 ? waiting : delivery;
  return [...queue.filter((other) => other !== waiting), { ...delivery, entries }];
}

/** Resolves to what takes the arrived parts out of a queue, or to null if the scores refused. */
export async function handOver(
  delivery: Delivery,
  ports: Pick<PlayPorts<unknown>, 'addScores' | 'history'>,
): Promise<((queue: readonly Delivery[]) => Delivery[]) | null> {
  const answers = await Promise.allSettled([
    delivery.entries.length === 0 ? Promise.resolve(true) : ports.addScores(delivery.entries),
    ports.history.keep(delivery.game),
  ]);
  const [isScored, isKept] = answers.map((answer) => answer.status === 'fulfilled' && answer.value);
  if (!isScored) return null;
  const text = JSON.stringify(delivery);
  // Entries that arrived are never sent again: the player may have deleted them since.
  const rest = isKept ? [] : [{ ...delivery, entries: [] }];
  return (queue) => queue.flatMap((other) => (JSON.stringify(other) === text ? rest : [other]));
}
