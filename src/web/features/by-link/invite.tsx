// The form that starts a game by link.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fairnessOffered } from '../../../core/two-player.js';
import * as invite from '../../../messages/compiled/invite.js';
import * as say from '../../../messages/compiled/by-link.js';
import { invitedGame } from '../../../play/links/link-game.js';
import { chosenRecord, type TwoPlayerView } from '../../games/two-player.js';
import { NameForm } from '../invite/name-form.js';
import { ReachNote } from '../invite/share.js';
import { WayChoice } from '../invite/way-choice.js';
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
    <Screen
      title={say.title({ game: kind.title })}
      place="friends"
      back={TO_FRIENDS}
      class="setup friend-form"
    >
      <StartPicture view={view} />
      <NameForm
        action={say.start}
        first={<WayChoice game={kind.name} isLive={false} />}
        class="card setup-form"
        onSubmit={start}
      >
        <Segments
          label={invite.whoStarts}
          value={friendStarts}
          options={[
            [false, invite.me],
            [true, invite.myFriend],
          ]}
          onChange={setFriendStarts}
        />
        <RuleChoices view={view} fairness={fairness} />
        <div class="stack wide">
          <p class="muted small">{say.howItWorks}</p>
          <ReachNote />
        </div>
      </NameForm>
    </Screen>
  );
}
