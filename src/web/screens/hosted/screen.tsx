// `#/play/ID`: follows a hosted game, and once it has begun, hands it to the view of its kind.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isAway } from '../../../online/connection-text.js';
import type { GameView } from '../../../online/protocol.js';
import { GAME_ID } from '../../../online/reading.js';
import { hasBegun } from '../../../online/summary.js';
import { ConnectionBanner } from '../../parts/friends/connection.js';
import { DeadEnd, MessageScreen } from '../../parts/friends/message.js';
import { NO_HOST, type HostedView, type HostedViewLoader } from '../../parts/friends/ways.js';
import { connection, host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { ownGames, rememberGame } from '../../platform/host/own-games.js';
import { WaitingRoom } from './waiting-room.js';

const TITLE = 'Live game';

function problemWith(id: string): string | undefined {
  if (!IS_HOST) return NO_HOST;
  return GAME_ID.test(id) ? undefined : 'This link is not whole. Ask your friend to send it again.';
}

export function HostedScreen({ id, loadView }: { id: string; loadView: HostedViewLoader }): VNode {
  const [heard, setHeard] = useState<GameView>();
  const remembered = useRef<GameView>(undefined);
  if (isAway(connection.value) && !heard)
    remembered.current ??= ownGames().find((own) => own.id === id);
  const game = heard ?? remembered.current;
  const [present, setPresent] = useState<readonly string[]>();
  const [view, setView] = useState<HostedView>();
  const [problem, setProblem] = useState(() => problemWith(id));
  useLayoutEffect(() => {
    if (problem) return undefined;
    return host.watch(id, {
      onGame(latest) {
        rememberGame(latest);
        setHeard(latest);
      },
      onPresence: setPresent,
      onRefused: ({ message }) => setProblem(message),
    });
  }, []);
  const kind = game?.game;
  useEffect(() => {
    if (!kind) return;
    loadView(kind).then(setView, () =>
      setProblem('The game’s screen could not be loaded. Check the connection, and reload.'),
    );
  }, [kind]);

  if (problem) return <DeadEnd title={TITLE} text={problem} />;
  const opening = (
    <MessageScreen title={TITLE}>
      <p class="muted">Opening the game…</p>
    </MessageScreen>
  );
  // A host that was restored from a backup may be behind what this browser remembers.
  const isSetBack = !!game && game.version < (remembered.current?.version ?? 0);
  const begun =
    game && view ? <view.Screen key={isSetBack} game={game} present={present} /> : opening;
  return (
    <>
      {game && !hasBegun(game) ? <WaitingRoom game={game} /> : begun}
      <ConnectionBanner />
    </>
  );
}
