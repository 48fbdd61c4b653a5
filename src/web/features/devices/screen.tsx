// Your devices: keeping progress on the host, the ways back in, and leaving.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/devices.js';
import * as offer from '../../../messages/compiled/host-offer.js';
import { describeRefusal } from '../../../online/refusal-text.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { PROFILE_HERE } from '../../platform/storage/device.js';
import { identity } from '../../platform/storage/identity.js';
import { changeProfile } from '../../platform/storage/profiles.js';
import { deleteFromHost, keepOnHost, stopSyncing, syncNow } from '../../platform/sync/with-host.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { notify } from '../../ui/notices.js';
import { worded } from '../invite/host-requests.js';
import { NameForm } from '../invite/name-form.js';
import { HostScreen } from './frame.js';
import { JoinDialog } from './join.js';
import { DeviceList } from './list.js';
import { statusOnHost, SyncLine } from './status.js';

async function keep(name: string): Promise<Result<unknown>> {
  const named = changeProfile(PROFILE_HERE, { name });
  return named.ok ? worded(await keepOnHost()) : named;
}

async function deleteMe(): Promise<void> {
  if (!(await confirm({ title: say.deleteTitle, text: say.deleteText, yes: say.deleteYes })))
    return;
  const deleted = await deleteFromHost();
  notify(
    deleted.ok ? { text: say.deleted } : { kind: 'warning', text: describeRefusal(deleted.error) },
  );
}

export function DevicesScreen(): VNode {
  const [isJoining, setJoining] = useState(false);
  useEffect(() => void (IS_HOST && syncNow()), []);
  const status = statusOnHost();
  const isRemoved = status?.kind === 'removed';
  const player = isRemoved ? undefined : identity.value.player;
  const haveCode = (
    <Button kind={isRemoved ? 'primary' : undefined} icon="key" onClick={() => setJoining(true)}>
      {say.haveCode}
    </Button>
  );
  return (
    <HostScreen title={offer.devices}>
      {status && <SyncLine status={status} />}
      <div class="devices-cards">
        {status && player ? (
          <DeviceList key={player.token} />
        ) : isRemoved ? (
          <section class="card stack">
            <h2>{say.removedTitle}</h2>
            <p>{say.removedText}</p>
            {haveCode}
            <Button onClick={stopSyncing}>{say.playWithout}</Button>
          </section>
        ) : (
          <>
            <section class="card stack">
              <h2>{say.keepTitle}</h2>
              <p>{say.keepText}</p>
              <NameForm action={offer.keep} onSubmit={keep} />
            </section>
            <section class="card stack">
              <h2>{say.elsewhereTitle}</h2>
              <p>{say.elsewhereText}</p>
              {haveCode}
            </section>
          </>
        )}
      </div>
      <div class="devices-more">
        {status && player && haveCode}
        <Button icon="help" href={hrefOf('/privacy')}>
          {say.privacy}
        </Button>
        {player && (
          <Button icon="trash" onClick={() => void deleteMe()}>
            {say.deleteMe}
          </Button>
        )}
      </div>
      {isJoining && <JoinDialog onClose={() => setJoining(false)} />}
    </HostScreen>
  );
}
