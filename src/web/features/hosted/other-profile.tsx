// A hosted game that belongs to another profile on this device, as when their notification is tapped.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/hosted.js';
import { isChallengeTo, seatOf, type GameView } from '../../../online/protocol.js';
import { hasBegun, namesBeside, titleOf } from '../../../online/summary.js';
import { formatList } from '../../../messages/format.js';
import { IDENTITY } from '../../../player/identity.js';
import { deviceOf } from '../../../player/profiles/list.js';
import { host } from '../../platform/host/client.js';
import { LOCAL_STORAGE } from '../../platform/storage/device.js';
import { profiles } from '../../platform/storage/profile-list.js';
import { switchProfile } from '../../platform/storage/profiles.js';
import { Button } from '../../ui/button.js';
import { Heading, MessageScreen } from '../invite/message.js';

interface Owner {
  readonly profile: string;
  readonly name: string;
}

/** Those who play in it or are challenged to it, if this profile is neither. An open invitation is anyone's. */
export function otherOwnersOf(game: GameView): Owner[] {
  const isFor = (player: string | undefined): boolean =>
    isChallengeTo(game, player) || (hasBegun(game) && seatOf(game, player) !== null);
  if (isFor(host.identity?.id) || seatOf(game, host.identity?.id) !== null) return [];
  return profiles.value.flatMap(({ id }) => {
    const player = deviceOf(LOCAL_STORAGE, id).get(IDENTITY)?.player;
    return player && isFor(player.id) ? [{ profile: id, name: player.name }] : [];
  });
}

export function OtherProfile(props: {
  game: GameView;
  owners: readonly Owner[];
  onWatch: () => void;
}): VNode {
  const { game, owners, onWatch } = props;
  const route = hrefOf('/play/:id', { id: game.id });
  return (
    <MessageScreen title={titleOf(game)}>
      <Heading
        game={game.game}
        title={say.othersGame}
        detail={formatList(namesBeside(game, null))}
      />
      {owners.map(({ profile, name }) => (
        <Button key={profile} kind="primary" onClick={() => switchProfile(profile, route)}>
          {say.playAs({ name })}
        </Button>
      ))}
      {hasBegun(game) && (
        <Button kind="quiet" onClick={onWatch}>
          {say.justWatch}
        </Button>
      )}
    </MessageScreen>
  );
}
