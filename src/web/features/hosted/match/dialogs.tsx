// A live match's dialogs: a greeting for the other player, and a link for a spectator.
import type { VNode } from 'preact';
import { hrefOf } from '../../../../core/routes.js';
import * as say from '../../../../messages/compiled/live-match.js';
import { formatList } from '../../../../messages/format.js';
import type { LiveSession } from '../../../../online/match/live-session.js';
import { GREETING_TEXT } from '../../../../online/match/narration.js';
import type { Greeting } from '../../../../online/protocol.js';
import { namesBeside } from '../../../../online/summary.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { showIfRefused } from '../../invite/host-requests.js';
import { InvitationCard } from '../../invite/invitation.js';

interface Props {
  session: LiveSession;
  onClose: () => void;
}

export function GreetDialog({ session, onClose }: Props): VNode {
  const greet = (greeting: Greeting): void => {
    showIfRefused(session.greet(greeting));
    onClose();
  };
  return (
    <Dialog title={say.sayTitle} onClose={onClose}>
      <div class="row">
        {Object.entries(GREETING_TEXT).map(([greeting, text]) => (
          <Button key={greeting} onClick={() => greet(greeting as Greeting)}>
            {text}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function WatchDialog({ session: { view, game }, onClose }: Props): VNode {
  const names = formatList(namesBeside(view, null));
  return (
    <Dialog title={say.letWatch} onClose={onClose}>
      <InvitationCard
        route={hrefOf('/play/:id', { id: view.id })}
        message={say.watchMessage({ names, game: game.kind.title })}
        code={view.code}
      />
    </Dialog>
  );
}
