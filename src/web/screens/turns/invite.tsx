// The form that starts a game of Mancala by link.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { completeRules, startPosition } from '../../../games/mancala/rules.js';
import { invitedGame } from '../../../session/link/link-game.js';
import { BoardPicture } from '../../boards/mancala/picture.js';
import { NameForm } from '../../parts/friends/name-form.js';
import { ReachNote } from '../../parts/friends/share.js';
import { TO_FRIENDS } from '../../parts/friends/ways.js';
import { RuleChoices } from '../../parts/mancala/rule-choices.js';
import { go } from '../../platform/location.js';
import { settings } from '../../platform/storage/settings.js';
import { storeLinkGame } from '../../sessions/mancala-links.js';
import { DEVICE_PORTS } from '../../sessions/ports.js';
import { Segments } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';

export function InviteByLink(): VNode {
  const [friendStarts, setFriendStarts] = useState(false);
  const rules = completeRules(settings.value.rules);
  const start = (name: string): void => {
    const wanted = {
      kind: MANCALA_KIND,
      name,
      friend: '',
      rules,
      friendStarts,
      isBoardRandom: settings.value.randomStart,
    };
    const game = invitedGame(wanted, DEVICE_PORTS.newId(), DEVICE_PORTS.now());
    go(storeLinkGame(game), { replace: true });
  };
  return (
    <Screen title="Mancala by link" back={TO_FRIENDS} class="setup">
      <BoardPicture class="setup-board" position={startPosition(rules)} />
      <NameForm action="Start" class="card setup-form" onSubmit={start}>
        <Segments
          label="Who starts"
          value={friendStarts}
          options={[
            [false, 'Me'],
            [true, 'My friend'],
          ]}
          onChange={setFriendStarts}
        />
        <RuleChoices fairness={['randomStart']} />
        <div class="stack wide">
          <p class="muted small">
            Play your turn, and send the link in any messenger. Your friend plays, and sends one
            back.
          </p>
          <ReachNote />
        </div>
      </NameForm>
    </Screen>
  );
}
