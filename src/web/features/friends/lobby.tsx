// The games that others have listed, to join or to watch.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/friends.js';
import { isAway } from '../../../online/connection-text.js';
import { seatOf, type Lobby as Listed } from '../../../online/protocol.js';
import { connection, host } from '../../platform/host/client.js';
import { poll } from '../../platform/poll.js';
import { Button } from '../../ui/button.js';
import { hostedRowOf } from './hosted.js';
import { FriendRows } from './rows.js';

const REFRESH_MS = 3000;

/** It has room for one game until more are asked for, so that nothing below it moves as it loads. */
export function Lobby(): VNode {
  const [lobby, setLobby] = useState<Listed>();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const answer = !document.hidden && (await host.lobby());
      if (answer && answer.ok) setLobby(answer.value);
    };
    return poll(refresh, REFRESH_MS).stop;
  }, []);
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
