// The player's hosted games and the lobby, as rows that stay fresh while the screen shows.
import { useEffect, useState } from 'preact/hooks';
import type { GameView, Lobby } from '../../../online/protocol.js';
import { seatOf } from '../../../online/reading.js';
import {
  awaits,
  describeStage,
  describeTerms,
  hasBegun,
  namesBeside,
  titleOf,
} from '../../../online/summary.js';
import type { FriendRow, HostedViewLoader } from '../../parts/friends/ways.js';
import { host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { wasKept } from '../../sessions/hosted.js';

const REFRESH_MS = 3000;

function rowOf(game: GameView): FriendRow {
  const seat = seatOf(game, host.identity?.id);
  const stage = awaits(game, seat) ? 'your-turn' : game.status === 'over' ? 'over' : 'waiting';
  const toStranger = game.status === 'waiting' ? 'Join' : 'Watch';
  return {
    href: `#/play/${game.id}`,
    game: game.game,
    title: new Intl.ListFormat('en').format(namesBeside(game, seat)) || 'Your invitation',
    detail: `${titleOf(game)} · ${describeTerms(game)}`,
    stage,
    badge: seat === null ? toStranger : describeStage(game, seat),
  };
}

function ownRows(games: readonly GameView[]): FriendRow[] {
  return games.filter((game) => game.status === 'waiting' || hasBegun(game)).map(rowOf);
}

/** None where there is no host, or it does not answer. */
export async function askForHostedRows(): Promise<FriendRow[]> {
  const mine = IS_HOST && host.identity && (await host.myGames());
  return mine && mine.ok ? ownRows(mine.value) : [];
}

/** Each is undefined until the host has answered, and for ever where there is no host. */
export function useHostedRows(loadView: HostedViewLoader): {
  own?: FriendRow[];
  lobby?: FriendRow[];
} {
  const [own, setOwn] = useState<readonly GameView[]>();
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => {
    if (!IS_HOST) return undefined;
    let isAsking = false;
    const refresh = async (): Promise<void> => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const [listed, mine] = await Promise.all([host.lobby(), host.identity && host.myGames()]);
      isAsking = false;
      if (listed.ok) setLobby(listed.value);
      if (mine?.ok) setOwn(mine.value);
    };
    const ask = (): void => void refresh();
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener('visibilitychange', ask);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
  const ended = own?.filter((game) => game.result && hasBegun(game)) ?? [];
  useEffect(() => {
    // One that ended while the player was away. If its view cannot be loaded, a later visit keeps it.
    for (const game of ended.filter(({ id }) => !wasKept(id)))
      loadView(game.game).then(
        (view) => view.keep(game),
        () => {},
      );
  }, [ended.map(({ id }) => id).join()]);
  const isStranger = (game: GameView): boolean => seatOf(game, host.identity?.id) === null;
  return {
    own: own && ownRows(own),
    lobby: lobby && [...lobby.waiting, ...lobby.playing].filter(isStranger).map(rowOf),
  };
}
