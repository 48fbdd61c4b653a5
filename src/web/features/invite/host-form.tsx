// The screen that invites friends to a hosted game.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import type { InvitationRequest } from '../../../online/requests.js';
import { asPlayer, host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go, place } from '../../platform/location.js';
import { Switch } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';
import { DeadEnd } from './message.js';
import { NameForm } from './name-form.js';
import { NO_HOST, TO_FRIENDS } from './ways.js';
import '../play/setup.css';

interface HostFormProps {
  title: string;
  wanted: InvitationRequest;
  picture?: VNode;
  /** The fields that `wanted` comes from. */
  children: ComponentChildren;
}

export function HostForm({ title, wanted, picture, children }: HostFormProps): VNode {
  const [listed, setListed] = useState(false);
  const invite = async (): Promise<Result<unknown>> => {
    const here = place.peek();
    const game = await asPlayer(() => host.invite({ ...wanted, listed }));
    if (game.ok && place.peek() === here)
      go(hrefOf('/play/:id', { id: game.value.id }), { replace: true });
    return game;
  };
  if (!IS_HOST) return <DeadEnd title={title} text={NO_HOST} />;
  return (
    <Screen title={title} back={TO_FRIENDS} class="setup">
      {picture}
      <NameForm action="Invite" class="card setup-form" onSubmit={invite}>
        {children}
        <Switch label="List it in the lobby" value={listed} onChange={setListed} />
      </NameForm>
    </Screen>
  );
}
