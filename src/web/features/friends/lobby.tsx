// The games that others have listed, to join or to watch.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/friends.js';
import { isAway } from '../../../online/connection-text.js';
import { seatOf } from '../../../online/protocol.js';
import { connection, host } from '../../platform/host/client.js';
import { Button } from '../../ui/button.js';
import { hostedRowOf } from './hosted.js';
import { FriendRows } from './rows.js';
import { useHostAnswer } from './use-host-answer.js';

/** It has room for one game until more are asked for, so that nothing below it moves as it loads. */
export function Lobby(): VNode {
  const lobby = useHostAnswer(() => host.lobby());
  const [showsAll, setShowsAll] = useState(false);
  const isOffline = isAway(connection.value);
  const rows = (lobby && !isOffline ? [...lobby.waiting, ...lobby.playing] : [])
    .filter((game) => seatOf(game, host.identity?.id) === null)
    .map(hostedRowOf);
  const whyEmpty = isOffline ? say.lobbyOffline : lobby ? say.lobbyEmpty : say.lobbyLoading;
  return (
    <section class="card friend-list lobby" aria-labelledby="lobby">
      <header>
        <h2 id="lobby">{say.lobby}</h2>
        {rows.length > 1 && !showsAll && (
          <Button kind="quiet" onClick={() => setShowsAll(true)}>
            {say.showAll({ count: rows.length })}
          </Button>
        )}
      </header>
      {rows.length > 0 ? (
        <FriendRows rows={showsAll ? rows : rows.slice(0, 1)} />
      ) : (
        <p class="muted">{whyEmpty}</p>
      )}
    </section>
  );
}
