// A direct challenge, as the player whom it is for sees it.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/hosted.js';
import type { GameView } from '../../../online/protocol.js';
import { host } from '../../platform/host/client.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { showIfRefused } from '../invite/host-requests.js';
import { setBlocked } from '../invite/people.js';
import { TO_FRIENDS } from '../invite/ways.js';

export function ChallengeAnswers({ game }: { game: GameView }): VNode {
  const { id, inviter, seats, players } = game;
  const decline = (): void => {
    showIfRefused(host.act(id, 'refuse', {}));
    go(TO_FRIENDS.href, { replace: true });
  };
  const block = async (): Promise<void> => {
    const title = say.blockTitle({ name: seats[inviter]! });
    if (!(await confirm({ title, text: say.blockText, yes: say.block }))) return;
    showIfRefused(setBlocked(players[inviter]!, true));
    go(TO_FRIENDS.href, { replace: true });
  };
  return (
    <>
      <Button kind="primary" icon="play" onClick={() => showIfRefused(host.act(id, 'join', {}))}>
        {say.accept}
      </Button>
      <div class="row centred">
        <Button kind="quiet" icon="close" onClick={decline}>
          {say.decline}
        </Button>
        <Button kind="quiet" icon="block" onClick={() => void block()}>
          {say.block}
        </Button>
      </div>
    </>
  );
}
