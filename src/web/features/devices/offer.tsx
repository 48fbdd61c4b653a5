// What other screens say of a host: its offer to keep progress, once there is some, and trouble with that.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { EXERCISE_PROGRESS } from '../../../coach/exercises/progress.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/host-offer.js';
import { DAY_LOGS } from '../../../play/daily/log.js';
import { describeSync } from '../../../player/sync/status-text.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { device } from '../../platform/storage/device.js';
import { keptGameIds } from '../../platform/storage/history.js';
import { Button } from '../../ui/button.js';
import { isExplained, markExplained } from '../play/explained.js';
import { statusOnHost } from './status.js';

function hasProgress(finishedGames: number): boolean {
  return finishedGames + device.ids(DAY_LOGS).length + device.ids(EXERCISE_PROGRESS).length > 0;
}

/** The words of a link to the devices' screen. */
export function devicesCard(finishedGames: number): { title: string; detail: string } {
  const status = statusOnHost();
  if (status) return { title: say.devices, detail: describeSync(status) };
  return hasProgress(finishedGames)
    ? { title: say.keep, detail: say.onlyHere }
    : { title: say.devices, detail: say.devicesText };
}

const mayOffer = (): boolean => IS_HOST && !statusOnHost() && !isExplained('host', 'keep');

const isOfferDue = signal(false);

/** Before the home screen opens, so that the offer does not push the games from under a finger. */
export async function prepareOffer(): Promise<void> {
  isOfferDue.value = mayOffer() && (hasProgress(0) || (await keptGameIds()).size > 0);
}

export function HostOffer(): VNode | null {
  if (!isOfferDue.value || !mayOffer()) return null;
  return (
    <div class="card host-offer">
      <p>{say.offer}</p>
      <Button kind="quiet" onClick={() => markExplained('host', 'keep')}>
        {say.notNow}
      </Button>
      <Button href={hrefOf('/devices')}>{say.keep}</Button>
    </div>
  );
}

/** Only what will not mend itself. A host that is away is not worth a word on the home screen. */
export function SyncTrouble(): VNode | null {
  const status = IS_HOST && statusOnHost();
  if (!status || !['refused', 'newer', 'removed'].includes(status.kind)) return null;
  return (
    <div class="card host-offer">
      <p>{describeSync(status)}</p>
      <Button href={hrefOf('/devices')}>{say.devices}</Button>
    </div>
  );
}
