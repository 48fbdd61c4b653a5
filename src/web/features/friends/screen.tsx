// Friends: your games and whose turn it is, the ways to start one, a friend's code, and the lobby.
import type { VNode } from 'preact';
import { Emblem } from '../../games/emblem.js';
import { ConnectionBanner } from '../invite/connection.js';
import { STAGES, type FriendRow, type FriendWay, type HostedViewLoader } from '../invite/ways.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { Screen } from '../../ui/screen.js';
import { useHostedRows } from './hosted.js';
import { JoinForm } from './join-form.js';
import { FriendRows } from './rows.js';
import './friends.css';

function Way({ game, title, pitch, href }: FriendWay): VNode {
  return (
    <a class="card friend-way" href={href}>
      <Emblem game={game} />
      <span>
        <strong>{title}</strong> <span class="muted small">{pitch}</span>
      </span>
    </a>
  );
}

function Lobby({ rows }: { rows: readonly FriendRow[] | undefined }): VNode {
  return (
    <section class="card stack" aria-labelledby="lobby">
      <h2 id="lobby">Lobby</h2>
      {rows?.length ? (
        <FriendRows rows={rows} />
      ) : (
        <p class="muted">
          {rows ? 'Nobody has listed a game. Start one, and list it here.' : 'Asking the host…'}
        </p>
      )}
    </section>
  );
}

export function FriendsScreen({
  ways,
  loadView,
}: {
  ways: readonly FriendWay[];
  loadView: HostedViewLoader;
}): VNode {
  const { own, lobby } = useHostedRows(loadView);
  const rows = [...own, ...ways.flatMap((way) => way.rows?.() ?? [])].sort(
    (a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage),
  );
  return (
    <Screen title="Friends" class="friends">
      <ConnectionBanner />
      <nav class="friend-ways" aria-label="Start a game">
        {ways.map((way) => (IS_HOST || !way.isLive) && <Way key={way.href} {...way} />)}
      </nav>
      <div class="friends-columns">
        <section class="card stack" aria-labelledby="friend-games">
          <h2 id="friend-games" tabIndex={-1}>
            Your games
          </h2>
          {rows.length > 0 ? (
            <FriendRows rows={rows} />
          ) : (
            <p class="muted">Games with friends are listed here, with whose turn it is.</p>
          )}
        </section>
        <div class="stack">
          <JoinForm />
          {IS_HOST ? (
            <Lobby rows={lobby} />
          ) : (
            <p class="muted small friends-note">
              Live games, with clocks and races, need a host. Whoever runs <code>tiltsow host</code>{' '}
              gets an address to share.
            </p>
          )}
        </div>
      </div>
    </Screen>
  );
}
