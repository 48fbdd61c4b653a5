// The form that starts a game by link.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fairnessOffered } from '../../../core/two-player.js';
import { invitedGame } from '../../../play/links/link-game.js';
import { chosenRecord, type TwoPlayerView } from '../../games/two-player.js';
import { NameForm } from '../invite/name-form.js';
import { ReachNote } from '../invite/share.js';
import { TO_FRIENDS } from '../invite/ways.js';
import { RuleChoices, StartPicture } from '../match/rule-choices.js';
import { go } from '../../platform/location.js';
import { storeLinkGame } from './saved.js';
import { DEVICE_PORTS } from '../play/ports.js';
import { Segments } from '../../ui/fields.js';
import { Screen } from '../../ui/screen.js';

export function InviteByLink({ view }: { view: TwoPlayerView }): VNode {
  const { kind } = view;
  const fairness = fairnessOffered(kind).filter((each) => each !== 'pie');
  const [friendStarts, setFriendStarts] = useState(false);
  const start = (name: string): void => {
    const { rules, randomStart = false } = chosenRecord(view, fairness);
    const wanted = { kind, name, friend: '', rules, friendStarts, isBoardRandom: randomStart };
    const game = invitedGame(wanted, DEVICE_PORTS.newId(), DEVICE_PORTS.now());
    go(storeLinkGame(game), { replace: true });
  };
  return (
    <Screen title={`${kind.title} by link`} back={TO_FRIENDS} class="setup">
      <StartPicture view={view} />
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
        <RuleChoices view={view} fairness={fairness} />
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
