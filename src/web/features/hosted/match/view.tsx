// A live game for two, for a player or a spectator.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hrefOf } from '../../../../core/routes.js';
import { isAway, MOVE_WAITING } from '../../../../online/connection-text.js';
import { LiveSession } from '../../../../online/match/live-session.js';
import { describeNews, describeOffer } from '../../../../online/match/narration.js';
import type { MatchView } from '../../../../online/protocol.js';
import { titleOf } from '../../../../online/summary.js';
import { describeSeries } from '../../../../play/match-narration.js';
import { keptIdOfMatch, namesIn, nearSeat } from '../../../../play/match.js';
import type { TwoPlayerView } from '../../../games/two-player.js';
import { showIfRefused, useRematch } from '../../invite/host-requests.js';
import { ReviewButton } from '../../invite/review-button.js';
import type { HostedProps, HostedView } from '../../invite/ways.js';
import { FriendTable } from '../../match/friend-table.js';
import { connection, host } from '../../../platform/host/client.js';
import { go } from '../../../platform/location.js';
import { hostedPorts } from '../results.js';
import { outbox } from '../outbox.js';
import { Button } from '../../../ui/button.js';
import { dropConfirmation } from '../../../ui/dialog.js';
import { announce, notify } from '../../../ui/notices.js';
import { PlayerClock } from './clock.js';
import { GreetButton, LiveToolbar, promptOf } from './controls.js';

/** A move is shown as waiting only once the host has taken this long to answer. */
const PROMPT_MS = 1000;

function openSession(view: MatchView): LiveSession {
  return new LiveSession(view, host, hostedPorts(view.id), outbox);
}

function tellNews(before: MatchView, { view, seat }: LiveSession): void {
  for (const text of describeNews(before, view, seat)) notify({ text, topic: 'news' });
  if (view.offer && !before.offer) announce(describeOffer(view, seat));
  if (view.status !== before.status) dropConfirmation();
  if (view.next !== null && view.next !== before.next)
    go(hrefOf('/play/:id', { id: view.next }), { replace: true });
}

function useIsMoveWaiting({ isUnanswered }: LiveSession): boolean {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    const timer = isUnanswered ? setTimeout(() => setLate(true), PROMPT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isUnanswered]);
  return isUnanswered && (isLate || isAway(connection.value));
}

function remarkOn({ view, game, seat }: LiveSession): string | undefined {
  if (view.offer) return describeOffer(view, seat);
  if (view.series.number === 1) return undefined;
  return describeSeries(view.series, namesIn(game), nearSeat(game));
}

/** `version` is a new object at each change of the session, which makes this redraw. */
function Afterwards({ session }: { session: LiveSession; version: object }): VNode {
  const { view, game, seat, offered, asked } = session;
  const hasNext = useRematch(view) !== 'none';
  const isOver = view.status === 'over';
  return (
    <div class="row centred">
      {hasNext && view.next !== null && (
        <Button kind="primary" href={hrefOf('/play/:id', { id: view.next })}>
          Next game
        </Button>
      )}
      {!hasNext && seat !== null && (
        <Button
          kind={asked ? undefined : 'primary'}
          disabled={!isOver}
          onClick={() => showIfRefused(asked ? session.withdraw() : session.offer('rematch'))}
        >
          {offered ? 'Accept the rematch' : asked ? 'Withdraw' : 'Rematch'}
        </Button>
      )}
      {offered && isOver && (
        <Button onClick={() => showIfRefused(session.answer(false))}>Decline</Button>
      )}
      {seat === null ? (
        <ReviewButton game={{ record: view.record, players: game.seats }} />
      ) : (
        <Button
          icon="chart"
          disabled={!isOver}
          iconOnly={!!offered}
          href={hrefOf('/review', { game: keptIdOfMatch(game) })}
        >
          Review
        </Button>
      )}
      {seat !== null && !offered && <GreetButton session={session} iconOnly />}
    </div>
  );
}

type LiveMatchProps = HostedProps<MatchView> & { gameView: TwoPlayerView };

function LiveMatch({ game: latest, present, gameView }: LiveMatchProps): VNode {
  const session = useMemo(() => openSession(latest), []);
  const [version, setVersion] = useState({});
  const told = useRef(latest);
  useLayoutEffect(() => session.subscribe(() => setVersion({})), []);
  useLayoutEffect(() => {
    session.take(latest);
    tellNews(told.current, session);
    told.current = session.view;
  }, [latest]);

  const { view, game, seat } = session;
  const isMoveWaiting = useIsMoveWaiting(session);
  const near = nearSeat(game);
  const noteOf = (index: number): string | undefined =>
    index !== seat && present?.includes(view.players[index]!) === false ? 'away' : undefined;
  return (
    <FriendTable
      view={gameView}
      title={seat === null ? 'Watching' : titleOf(view)}
      session={session}
      game={game}
      notes={[0, 1].map(noteOf)}
      clocks={
        view.clock
          ? [<PlayerClock game={view} seat={near} />, <PlayerClock game={view} seat={1 - near} />]
          : undefined
      }
      heading={isMoveWaiting ? 'Sending…' : undefined}
      prompt={promptOf(session, isMoveWaiting)}
      remark={isMoveWaiting ? MOVE_WAITING : remarkOn(session)}
      ending={<Afterwards session={session} version={version} />}
    >
      <LiveToolbar Tools={gameView.Tools} session={session} version={version} />
    </FriendTable>
  );
}

export function liveMatch(gameView: TwoPlayerView): HostedView<MatchView> {
  return {
    Screen: (props) => <LiveMatch {...props} gameView={gameView} />,
    keep: (game) => void openSession(game),
  };
}
