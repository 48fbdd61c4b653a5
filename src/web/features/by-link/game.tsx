// `#/turn/ID`: this device's copy of a game by link.
import type { ComponentType, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { frameAt } from '../../../core/timeline.js';
import * as invite from '../../../messages/compiled/invite.js';
import * as say from '../../../messages/compiled/by-link.js';
import {
  friendsTurnIn,
  linkGameId,
  linkTo,
  markedSent,
  rematchOf,
  stepOf,
  type LinkGame,
} from '../../../play/links/link-game.js';
import { MatchSession } from '../../../play/match-session.js';
import { keptIdOfMatch } from '../../../play/match.js';
import type { TwoPlayerView, TwoPlayerViewLoader } from '../../games/two-player.js';
import { InvitationCard } from '../invite/invitation.js';
import { DeadEnd } from '../invite/message.js';
import { ShareButton } from '../invite/share.js';
import { FriendTable } from '../match/friend-table.js';
import { usePace } from '../../games/use-pace.js';
import { go } from '../../platform/location.js';
import { linkSession, storeLinkGame } from './saved.js';
import { DEVICE_PORTS } from '../play/ports.js';
import { useEveryChange, useSession } from '../play/use-session.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';

function playAgain(game: LinkGame): void {
  const id = linkGameId(game.link.series, game.link.round + 1);
  go(storeLinkGame(linkSession(id).game ?? rematchOf(game, id, DEVICE_PORTS.now())));
}

function TurnGame({
  view,
  session,
  game,
}: {
  view: TwoPlayerView;
  session: MatchSession<LinkGame>;
  game: LinkGame;
}): VNode {
  const { timeline, link } = game;
  const [from, to] = useMemo(() => friendsTurnIn(game), [timeline]);
  const canReplay = from < to && to === timeline.moves.length;
  const [replayed, setReplayed] = useState(canReplay ? from : null);
  const [isLinkShown, setLinkShown] = useState(false);
  const frame = useMemo(
    () => (replayed === null ? timeline : frameAt(timeline, replayed)),
    [timeline, replayed],
  );
  const onSettled = usePace(
    frame,
    replayed === null ? undefined : () => setReplayed(replayed + 1 < to ? replayed + 1 : null),
  );

  const step = stepOf(game);

  const shared = {
    route: linkTo(game),
    message: session.mover
      ? say.yourTurnAt({ game: game.kind.title, name: link.names[link.seat]! })
      : say.seeEnding({ game: game.kind.title }),
    onSent: () => session.amend((latest) => markedSent(latest, timeline.moves.length)),
  };
  const markSent = (): void => {
    shared.onSent();
    setLinkShown(false);
  };
  const prompts = {
    play: replayed !== null && <p class="muted">{say.replaying}</p>,
    over: false,
    send: session.mover && (
      <>
        <p>{say.nowSend}</p>
        <ShareButton {...shared} />
      </>
    ),
    wait: <p class="muted">{say.waitForLink}</p>,
  };
  const shown = replayed === from ? { ...frame, events: [] } : frame;
  return (
    <FriendTable
      title={say.shortTitle}
      view={view}
      session={session}
      game={game}
      replay={replayed === null ? undefined : { timeline: shown, skip: () => setReplayed(null) }}
      onSettled={onSettled}
      prompt={prompts[step]}
      remark={step === 'send' ? say.sendEnding : undefined}
      ending={
        <div class="row centred">
          {step === 'send' && <ShareButton {...shared} />}
          <Button kind={step === 'send' ? undefined : 'primary'} onClick={() => playAgain(game)}>
            Play again
          </Button>
          <Button icon="chart" href={hrefOf('/review', { game: keptIdOfMatch(game) })}>
            Review
          </Button>
          {step !== 'send' && (
            <Button icon="link" iconOnly onClick={() => setLinkShown(true)}>
              Link
            </Button>
          )}
        </div>
      }
    >
      <div class="toolbar">
        <Button icon="reset" disabled={!canReplay} onClick={() => setReplayed(from)}>
          Replay
        </Button>
        <Button icon="link" disabled={step === 'play'} onClick={() => setLinkShown(true)}>
          Link
        </Button>
        <view.Tools />
      </div>
      {isLinkShown && (
        <Dialog title={say.linkTitle} onClose={() => setLinkShown(false)}>
          <InvitationCard {...shared} />
          {step === 'send' && (
            <Button icon="check" onClick={markSent}>
              {say.haveSent}
            </Button>
          )}
        </Dialog>
      )}
    </FriendTable>
  );
}

function TurnScreen({
  view,
  session,
}: {
  view: TwoPlayerView;
  session: MatchSession<LinkGame>;
}): VNode {
  useSession(session, () => {});
  useEveryChange(session);
  return <TurnGame view={view} session={session} game={session.game!} />;
}

/** Loads the view of whichever game is stored under `id`. */
export async function loadTurnScreen(
  id: string,
  loadView: TwoPlayerViewLoader,
): Promise<ComponentType> {
  const session = linkSession(id);
  if (!session.game) return () => <DeadEnd title={say.shortTitle} text={invite.notKeptHere} />;
  const view = await loadView(session.game.kind.name);
  return () => <TurnScreen view={view} session={session} />;
}
