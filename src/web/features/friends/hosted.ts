// The player's hosted games and the lobby, as rows that stay fresh while the screen shows.
import { useEffect, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { MOVE_WAITING } from '../../../online/connection-text.js';
import { describeOffer } from '../../../online/match/narration.js';
import { isRace, seatOf, type GameView, type Lobby } from '../../../online/protocol.js';
import {
  awaits,
  describeEnd,
  describeStage,
  describeTerms,
  hasBegun,
  namesBeside,
  titleOf,
} from '../../../online/summary.js';
import type { FriendRow, HostedViewLoader } from '../invite/ways.js';
import { host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { isUnseen, markAllSeen, ownGames, refreshOwnGames } from '../../platform/host/own-games.js';
import { wasKept } from '../hosted/results.js';
import { outbox } from '../hosted/outbox.js';
import { announce } from '../../ui/notices.js';

const REFRESH_MS = 3000;

function rowOf(game: GameView): FriendRow {
  const seat = seatOf(game, host.identity?.id);
  const row: FriendRow = {
    href: hrefOf('/play/:id', { id: game.id }),
    game: game.game,
    title: new Intl.ListFormat('en').format(namesBeside(game, seat)) || 'Your invitation',
    detail: `${titleOf(game)} · ${describeTerms(game)}`,
    stage: game.status === 'over' ? 'over' : 'waiting',
  };
  if (seat === null) return { ...row, badge: game.status === 'waiting' ? 'Join' : 'Watch' };
  if (game.status === 'playing' && outbox.read().some((unsent) => unsent.game === game.id))
    return { ...row, detail: MOVE_WAITING, stage: 'news', badge: 'Not sent' };
  const offer = !isRace(game) && describeOffer(game, seat);
  const news = offer || (isUnseen(game.id) && game.result && describeEnd(game, seat));
  return {
    ...row,
    detail: news || row.detail,
    stage: awaits(game, seat) ? 'your-turn' : news ? 'news' : row.stage,
    badge: describeStage(game, seat),
  };
}

/** As the host last gave them. A component that asks is redrawn when they change. */
export function hostedRows(): FriendRow[] {
  return ownGames()
    .filter((game) => game.status === 'waiting' || hasBegun(game) || isUnseen(game.id))
    .map(rowOf);
}

/** The games that this page has tried to put in the history. */
const tried = new Set<string>();

/** Asks the host for the player's games, and keeps those that ended while they were elsewhere. */
export async function refreshHostedRows(loadView: HostedViewLoader): Promise<void> {
  for (const game of await refreshOwnGames(wasKept))
    announce(describeEnd(game, seatOf(game, host.identity?.id)!));
  for (const game of ownGames()) {
    if (!game.result || !hasBegun(game) || wasKept(game.id) || tried.has(game.id)) continue;
    tried.add(game.id);
    loadView(game.game).then(
      (view) => view.keep(game),
      () => tried.delete(game.id),
    );
  }
}

/** `lobby` is undefined until the host has answered, and for ever where there is no host. */
export function useHostedRows(loadView: HostedViewLoader): {
  own: FriendRow[];
  lobby?: FriendRow[];
} {
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => {
    if (!IS_HOST) return undefined;
    let isAsking = false;
    const refresh = async (): Promise<void> => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const [listed] = await Promise.all([host.lobby(), refreshHostedRows(loadView)]);
      isAsking = false;
      if (listed.ok) setLobby(listed.value);
    };
    const ask = (): void => void refresh();
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener('visibilitychange', ask);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
      markAllSeen();
    };
  }, []);
  const isStranger = (game: GameView): boolean => seatOf(game, host.identity?.id) === null;
  return {
    own: IS_HOST ? hostedRows() : [],
    lobby: lobby && [...lobby.waiting, ...lobby.playing].filter(isStranger).map(rowOf),
  };
}
