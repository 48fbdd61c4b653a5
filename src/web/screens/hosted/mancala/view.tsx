// A live game of Mancala, for a player or a spectator.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isAway, MOVE_WAITING } from '../../../../online/connection-text.js';
import { LiveSession } from '../../../../online/mancala/live-session.js';
import { describeNews, describeOffer } from '../../../../online/mancala/narration.js';
import type { MancalaView } from '../../../../online/protocol.js';
import { describeSeries } from '../../../../session/match-narration.js';
import { keptIdOfMatch, namesIn, nearSeat } from '../../../../session/match.js';
import { MANCALA_VIEW } from '../../../games/mancala/view.js';
import { showIfRefused, useRematch } from '../../../parts/friends/host-requests.js';
import { ReviewButton } from '../../../parts/friends/review-button.js';
import type { HostedProps, HostedView } from '../../../parts/friends/ways.js';
import { FriendTable } from '../../../parts/match/friend-table.js';
import { connection, host } from '../../../platform/host/client.js';
import { go } from '../../../platform/location.js';
import { hostedPorts } from '../../../sessions/hosted.js';
import { outbox } from '../../../sessions/outbox.js';
import { Button } from '../../../ui/button.js';
import { dropConfirmation } from '../../../ui/dialog.js';
import { announce, notify } from '../../../ui/notices.js';
import { Clock } from './clock.js';
import { GreetButton, LiveToolbar, promptOf } from './controls.js';

/** A move that takes less than this to arrive is not worth a word. */
const PROMPT_MS = 1000;

function openSession(view: MancalaView): LiveSession {
  return new LiveSession(view, host, hostedPorts(view.id), outbox);
}

function tellNews(before: MancalaView, { view, seat }: LiveSession): void {
  for (const text of describeNews(before, view, seat)) notify({ text, topic: 'news' });
  if (view.offer && !before.offer) announce(describeOffer(view, seat));
  if (view.status !== before.status) dropConfirmation();
  if (view.next !== null && view.next !== before.next) go(`#/play/${view.next}`, { replace: true });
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

/** `version` changes with the session. */
function Afterwards({ session }: { session: LiveSession; version: object }): VNode {
  const { view, game, seat, offered, asked } = session;
  const hasNext = useRematch(view) !== 'none';
  const isOver = view.status === 'over';
  return (
    <div class="row centred">
      {hasNext && (
        <Button kind="primary" href={`#/play/${view.next}`}>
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
          href={`#/review?game=${keptIdOfMatch(game)}`}
        >
          Review
        </Button>
      )}
      {seat !== null && !offered && <GreetButton session={session} iconOnly />}
    </div>
  );
}

function LiveMancala({ game: latest, present }: HostedProps<MancalaView>): VNode {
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
      view={MANCALA_VIEW}
      title={seat === null ? 'Watching' : 'Live Mancala'}
      session={session}
      game={game}
      notes={[0, 1].map(noteOf)}
      clocks={
        view.clock
          ? [<Clock game={view} seat={near} />, <Clock game={view} seat={1 - near} />]
          : undefined
      }
      heading={isMoveWaiting ? 'Sending…' : undefined}
      prompt={promptOf(session, isMoveWaiting)}
      remark={isMoveWaiting ? MOVE_WAITING : remarkOn(session)}
      ending={<Afterwards session={session} version={version} />}
    >
      <LiveToolbar session={session} version={version} />
    </FriendTable>
  );
}

export const LIVE_MANCALA: HostedView<MancalaView> = {
  Screen: LiveMancala,
  keep: (game) => void openSession(game),
};
