// The screen that invites friends to a hosted game.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/invite.js';
import { RACE } from '../../../online/protocol.js';
import type { InvitationRequest } from '../../../online/requests.js';
import { asPlayer, host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go, place } from '../../platform/location.js';
import { Switch } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';
import { useConnectionWarning } from './connection.js';
import { worded } from './host-requests.js';
import { DeadEnd } from './message.js';
import { NameForm } from './name-form.js';
import { people, refreshPeople } from './people.js';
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
  const to = (wanted.game !== RACE && place.value.params.get('to')) || undefined;
  const rival = people().find(({ id }) => id === to);
  useEffect(() => {
    if (IS_HOST && to) void refreshPeople();
  }, [to]);
  const invite = async (): Promise<Result<unknown>> => {
    const here = place.peek();
    const game = await asPlayer(() => host.invite({ ...wanted, ...(to ? { to } : { listed }) }));
    // A challenge that already waits between the two is shown in place of a second.
    const id = game.ok
      ? game.value.id
      : game.error.code === 'challenge-waiting' && game.error.params?.['game'];
    if (id && place.peek() === here) go(hrefOf('/play/:id', { id: String(id) }), { replace: true });
    return worded(game);
  };
  const warning = useConnectionWarning();
  if (!IS_HOST) {
    const next = { label: say.playByLink, href: inviteHref(wanted.game, false) };
    return <DeadEnd title={title} text={say.noHost} next={next} />;
  }
  return (
    <Screen
      title={title}
      warning={warning}
      place="friends"
      back={TO_FRIENDS}
      class="setup friend-form"
    >
      {picture}
      <NameForm
        action={to ? say.challenge : say.invite}
        first={
          to ? (
            <h2 class="friend-rival">{rival ? say.challengeOf(rival) : say.challengeAFriend}</h2>
          ) : (
            <WayChoice game={wanted.game} isLive />
          )
        }
        class="card setup-form"
        onSubmit={invite}
      >
        {children}
        {!to && <Switch label={say.listed} value={listed} onChange={setListed} />}
      </NameForm>
    </Screen>
  );
}
