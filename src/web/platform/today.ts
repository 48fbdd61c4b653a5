// Today's date on this device.
import { signal } from '@preact/signals';
import { localDay, type Day } from '../../play/daily/day.js';

/** No timer can be set for midnight: the device may sleep, or change its time zone. */
const CHECK_MS = 15_000;

const known = signal(localDay(new Date()));

function check(): void {
  known.value = localDay(new Date());
}

setInterval(check, CHECK_MS);
document.addEventListener('visibilitychange', check);

/** A component that asks is redrawn when the day changes. */
export function today(): Day {
  check();
  return known.value;
}
