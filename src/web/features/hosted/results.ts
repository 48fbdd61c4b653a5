// Where a hosted game's result goes in this browser.
import { keptOnce } from '../../../online/kept-once.js';
import { identity } from '../../platform/storage/identity.js';
import { DEVICE_PORTS } from '../play/ports.js';

export function wasKept(id: string): boolean {
  return identity.value.kept.includes(id);
}

export function hostedPorts(id: string): typeof DEVICE_PORTS {
  return keptOnce(DEVICE_PORTS, id, {
    read: () => identity.value.kept,
    write: (kept) => identity.update({ kept }),
  });
}
