// The screen that invites friends to a hosted game.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/invite.js';
import type { InvitationRequest } from '../../../online/requests.js';
import { asPlayer, host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go, place } from '../../platform/location.js';
import { Switch } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';
import { useConnectionWarning } from './connection.js';
import { DeadEnd } from './message.js';
import { NameForm } from './name-form.js';
import { WayChoice } from './way-choice.js';
import { inviteHref, TO_FRIENDS } from './ways.js';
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
  const warning = useConnectionWarning();
if (!IS_HOST) { const next = { label: say.playByLink, href: inviteHref(wanted.game, false) };
return <DeadEnd title={title} text={say.noHost} next={next} />; }
  return (
    <Screen title={title} warning={warning} place="friends" back={TO_FRIENDS} class="setup">
      {picture}
      <NameForm action={say.invite} first={<WayChoice game={wanted.game} isLive />} class="card setup-form" onSubmit={invite}>
        {children}
        <Switch label={say.listed} value={listed} onChange={setListed} />
      </NameForm>
    </Screen>
  );
}
