// A hosted game that has not begun: an invitation to send, or one to accept.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { isRace, seatOf, type GameView } from '../../../online/protocol.js';
import {
  CALLED_OFF,
  describeTerms,
  namesBeside,
  titleOf,
  wasCalledOff,
} from '../../../online/summary.js';
import { showIfRefused } from '../invite/host-requests.js';
import { InvitationCard } from '../invite/invitation.js';
import { DeadEnd, Heading, MessageScreen } from '../invite/message.js';
import { NameForm } from '../invite/name-form.js';
import { TO_FRIENDS } from '../invite/ways.js';
import { asPlayer, host } from '../../platform/host/client.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { confirm, dropConfirmation } from '../../ui/dialog.js';

async function leave({ id }: GameView, isInviter: boolean): Promise<void> {
  const question = {
    title: 'Withdraw the invitation?',
    text: 'Its link and code stop working.',
    yes: 'Withdraw',
  };
  if (isInviter && !(await confirm(question))) return;
  showIfRefused(host.act(id, 'resign', { unbegun: true }));
  go(TO_FRIENDS.href, { replace: true });
}

export function WaitingRoom({ game }: { game: GameView }): VNode {
  const { id, seats, result } = game;
  const title = titleOf(game);
  const inviter = seats[game.inviter];
  const seat = seatOf(game, host.identity?.id);
  const names = namesBeside(game, null);
  const isInviter = seat === game.inviter;
  const heading = (text: string): VNode => (
    <Heading game={game.game} title={text} detail={describeTerms(game)} />
  );
  const company = isRace(game) && (
    <p role="status">
      <strong>
        {names.length} of {game.capacity}:
      </strong>{' '}
      <bdi>{names.join(', ')}</bdi>
    </p>
  );

  useEffect(() => {
    if (result) dropConfirmation();
  }, [result]);

  if (wasCalledOff(game)) return <DeadEnd title={title} text={CALLED_OFF} />;
  if (result) {
    const fate = result.reason === 'expired' ? 'has expired' : 'was withdrawn';
    return <DeadEnd title={title} text={`This invitation ${fate}.`} />;
  }
  if (seat === null) {
    return (
      <MessageScreen title={title}>
        {heading(`${inviter} invites you`)}
        {company}
        <NameForm action="Join" onSubmit={() => asPlayer(() => host.act(id, 'join', {}))} />
      </MessageScreen>
    );
  }
  return (
    <MessageScreen title={title}>
      {heading(
        isInviter
          ? `Invite ${company ? 'your friends' : 'a friend'}`
          : `Waiting for ${inviter} to start`,
      )}
      <InvitationCard
        route={hrefOf('/play/:id', { id })}
        message={`${seats[seat]} invites you: ${title}.`}
        code={game.code}
      />
      {company || (
        <p class="muted">The game begins when your friend joins. It waits for you if you leave.</p>
      )}
      <div class="row end">
        <Button onClick={() => void leave(game, isInviter)}>
          {isInviter ? 'Withdraw' : 'Leave'}
        </Button>
        {company && isInviter && (
          <Button
            kind="primary"
            icon="play"
            disabled={names.length < 2}
            onClick={() => showIfRefused(host.act(id, 'start', {}))}
          >
            Start the race
          </Button>
        )}
      </div>
    </MessageScreen>
  );
}
