// What a player of a live match can do besides moving: answer, offer, greet, call off and resign.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../../../core/routes.js';
import { CLOCKS_PAUSED, MOVE_WAITING } from '../../../../online/connection-text.js';
import type { LiveSession } from '../../../../online/match/live-session.js';
import { describeOffer, describeWait } from '../../../../online/match/narration.js';
import { GREETINGS, type Greeting } from '../../../../online/protocol.js';
import type { TwoPlayerView } from '../../../games/two-player.js';
import { areClocksPaused, showIfRefused } from '../../invite/host-requests.js';
import { InvitationCard } from '../../invite/invitation.js';
import { Button } from '../../../ui/button.js';
import { confirm, Dialog } from '../../../ui/dialog.js';
import { focusBoard } from '../../../ui/keys.js';

/** What the game is waiting for, beyond an ordinary move. Null if nothing. */
export function promptOf(session: LiveSession, isMoveWaiting: boolean): VNode | null {
  const { view, seat, offered, asked } = session;
  const answer = (isAccepted: boolean): void => {
    showIfRefused(session.answer(isAccepted));
    focusBoard();
  };
  const swap = (): void => {
    session.swap();
    focusBoard();
  };
  const withdraw = (): void => {
    showIfRefused(session.withdraw());
    focusBoard();
  };
  if (view.status !== 'playing') return null;
  if (isMoveWaiting) return <p role="status">{MOVE_WAITING}</p>;
  if (view.clock?.deadline && areClocksPaused()) return <p>{CLOCKS_PAUSED}</p>;
  if (session.canSwap && !offered) {
    return (
      <>
        <p>Play on, or take {view.seats[0]}’s side.</p>
        <Button icon="flip" onClick={swap}>
          Swap sides
        </Button>
      </>
    );
  }
  const wait = !session.isUnanswered && describeWait(view, seat);
  if (!view.offer) return wait ? <p>{wait}</p> : null;
  return (
    <>
      <p>{describeOffer(view, seat)}</p>
      {offered && (
        <Button kind="primary" onClick={() => answer(true)}>
          Accept
        </Button>
      )}
      {offered && <Button onClick={() => answer(false)}>Decline</Button>}
      {asked && <Button onClick={withdraw}>Withdraw</Button>}
    </>
  );
}

async function callOff(session: LiveSession): Promise<void> {
  const question = { title: 'Call the game off?', text: 'It counts for nobody.', yes: 'Call off' };
  if (await confirm(question)) showIfRefused(session.callOff());
}

async function resign(session: LiveSession): Promise<void> {
  const text = `${session.view.seats[1 - session.seat!]} wins the game.`;
  if (await confirm({ title: 'Resign?', text, yes: 'Resign' })) showIfRefused(session.resign());
}

async function offerDraw(session: LiveSession): Promise<void> {
  const text = `The game ends level if ${session.view.seats[1 - session.seat!]} agrees.`;
  if (await confirm({ title: 'Offer a draw?', text, yes: 'Offer a draw' }))
    showIfRefused(session.offer('draw'));
}

export function GreetButton({
  session,
  iconOnly,
}: {
  session: LiveSession;
  iconOnly?: boolean;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  const greet = (say: Greeting): void => {
    showIfRefused(session.greet(say));
    setOpen(false);
  };
  return (
    <>
      <Button icon="chat" iconOnly={iconOnly} onClick={() => setOpen(true)}>
        Say
      </Button>
      {isOpen && (
        <Dialog title="Say something" onClose={() => setOpen(false)}>
          <div class="row">
            {Object.entries(GREETINGS).map(([say, text]) => (
              <Button key={say} onClick={() => greet(say as Greeting)}>
                {text}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ToolbarProps extends Pick<TwoPlayerView, 'Tools'> {
  session: LiveSession;
  /** A new object at each change of the session, which makes this redraw. */
  version: object;
}

export function LiveToolbar({ session, Tools }: ToolbarProps): VNode {
  const [isSharing, setSharing] = useState(false);
  const { view, seat } = session;
  const isPlaying = view.status === 'playing';
  return (
    <div class="toolbar">
      {seat !== null && (
        <>
          <GreetButton session={session} />
          <Button
            icon="undo"
            disabled={
              !isPlaying || view.offer !== null || !(view.canTakeBack[seat] || session.isUnanswered)
            }
            onClick={() => showIfRefused(session.offer('takeback'))}
          >
            Take back
          </Button>
          <Button
            icon="equal"
            disabled={!isPlaying || view.offer !== null}
            onClick={() => void offerDraw(session)}
          >
            Draw
          </Button>
          <Button
            icon="flag"
            disabled={!isPlaying}
            onClick={() => void (view.canAbort ? callOff : resign)(session)}
          >
            {view.canAbort ? 'Call off' : 'Resign'}
          </Button>
        </>
      )}
      <Tools />
      <Button icon="share" onClick={() => setSharing(true)}>
        Share
      </Button>
      {isSharing && (
        <Dialog title="Let someone watch" onClose={() => setSharing(false)}>
          <InvitationCard
            route={hrefOf('/play/:id', { id: view.id })}
            message={`Watch ${view.seats.join(' and ')} play ${session.game.kind.title}.`}
            code={view.code}
          />
        </Dialog>
      )}
    </div>
  );
}
