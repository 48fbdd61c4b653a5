// `#/play/ID`: follows a hosted game, and hands it to the view of its kind.
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameName } from '../../../core/game.js';
import type { GameView } from '../../../online/protocol.js';
import { GAME_ID } from '../../../online/reading.js';
import { ConnectionBanner } from '../../parts/friends/connection.js';
import { TO_FRIENDS, type HostedProps } from '../../parts/friends/ways.js';
import { host } from '../../platform/host/client.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { hostedGameShown } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';

type View = ComponentType<HostedProps>;

function Message({ children }: { children: ComponentChildren }): VNode {
  return (
    <Screen title="Live game" back={TO_FRIENDS}>
      <ConnectionBanner />
      <div class="card stack">{children}</div>
    </Screen>
  );
}

function problemWith(id: string): string | undefined {
  if (!IS_HOST) return 'This address has no host, so it has no live games.';
  return GAME_ID.test(id) ? undefined : 'This link is not whole. Ask your friend to send it again.';
}

interface HostedScreenProps {
  id: string;
  loadView: (game: GameName) => Promise<View>;
}

export function HostedScreen({ id, loadView }: HostedScreenProps): VNode {
  const [game, setGame] = useState<GameView>();
  const [present, setPresent] = useState<readonly string[]>();
  const [loaded, setLoaded] = useState<{ View: View }>();
  const [problem, setProblem] = useState(() => problemWith(id));
  useLayoutEffect(() => {
    if (problem) return undefined;
    return host.watch(id, {
      onGame: setGame,
      onPresence: setPresent,
      onRefused: ({ message }) => setProblem(message),
    });
  }, []);
  const kind = game?.game;
  useEffect(() => {
    if (!kind) return undefined;
    hostedGameShown.value = kind;
    loadView(kind).then(
      (View) => setLoaded({ View }),
      () => setProblem('The game’s screen could not be loaded. Check the connection, and reload.'),
    );
    return () => (hostedGameShown.value = null);
  }, [kind]);

  if (problem) {
    return (
      <Message>
        <p>{problem}</p>
        <div class="row">
          <Button kind="primary" href={TO_FRIENDS.href}>
            Go to Friends
          </Button>
        </div>
      </Message>
    );
  }
  if (game && loaded) return <loaded.View game={game} present={present} />;
  return (
    <Message>
      <p class="muted">Opening the game…</p>
    </Message>
  );
}
