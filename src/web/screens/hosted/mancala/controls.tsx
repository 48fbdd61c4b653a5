// What a player of live Mancala can do besides moving: answer, offer, greet and resign.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LiveSession } from '../../../../online/mancala/live-session.js';
import { describeOffer } from '../../../../online/mancala/narration.js';
import { GREETINGS, type Greeting } from '../../../../online/protocol.js';
import { showIfRefused } from '../../../parts/friends/host-requests.js';
import { Invitation } from '../../../parts/friends/invitation.js';
import { CountsButton } from '../../../parts/mancala/counts-button.js';
import { Button } from '../../../ui/button.js';
import { confirm, Dialog } from '../../../ui/dialog.js';
import { focusBoard } from '../../../ui/keys.js';

/** The question that waits for this player, or their own offer. Null if there is neither. */
export function promptOf(session: LiveSession): VNode | null {
  const { view, seat, offered } = session;
  const answer = (isAccepted: boolean): void => {
    showIfRefused(session.answer(isAccepted));
    focusBoard();
  };
  const swap = (): void => {
    showIfRefused(session.swap());
    focusBoard();
  };
  if (view.status !== 'playing') return null;
  if (session.canSwap && !offered) {
    return (
      <>
        <p>Sow, or take {view.seats[0]}’s side.</p>
        <Button icon="flip" onClick={swap}>
          Swap sides
        </Button>
      </>
    );
  }
  if (!view.offer) return null;
  return (
    <>
      <p>{describeOffer(view, seat)}</p>
      {offered && (
        <Button kind="primary" onClick={() => answer(true)}>
          Accept
        </Button>
      )}
      {offered && <Button onClick={() => answer(false)}>Decline</Button>}
    </>
  );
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

/** `version` changes with the session. */
export function LiveToolbar({ session }: { session: LiveSession; version: object }): VNode {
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
            disabled={!isPlaying || view.offer !== null || view.record.moves === ''}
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
          <Button icon="flag" disabled={!isPlaying} onClick={() => void resign(session)}>
            Resign
          </Button>
        </>
      )}
      <CountsButton />
      <Button icon="share" onClick={() => setSharing(true)}>
        Share
      </Button>
      {isSharing && (
        <Dialog title="Let someone watch" onClose={() => setSharing(false)}>
          <Invitation
            route={`#/play/${view.id}`}
            message={`Watch ${view.seats.join(' and ')} play Mancala.`}
            code={view.code}
          />
        </Dialog>
      )}
    </div>
  );
}
