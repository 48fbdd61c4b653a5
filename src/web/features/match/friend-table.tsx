// A game against someone elsewhere: what is happening, the board, and how it ended.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeEnding, describeMatch } from '../../../play/match-narration.js';
import { MatchSession } from '../../../play/match-session.js';
import { isWonHere, namesIn, nearSeat, type Match } from '../../../play/match.js';
import { dismissRefusal, refuseUnlessOver } from '../../games/refusal.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { playSound } from '../../platform/sound.js';
import { Button } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';
import { focusBoard } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { useMusicOf } from '../invite/use-music.js';
import { TO_FRIENDS } from '../invite/ways.js';
import { MatchEnding } from './ending-card.js';
import { MatchStatus, shownMover } from './status.js';
import './table.css';

interface FriendTableProps {
  view: TwoPlayerView;
  title: string;
  session: MatchSession;
  game: Match;
  /** An earlier position to show. `skip` is called when the player tries to move meanwhile. */
  replay?: { readonly timeline: Match['timeline']; readonly skip: () => void } | undefined;
  onSettled?: (timeline: Match['timeline']) => void;
  /** By seat. */
  notes?: readonly (string | undefined)[];
  /** Either side of the heading: the near player's first. */
  clocks?: readonly [near: VNode, far: VNode] | undefined;
  /** In place of whose turn it is. */
  heading?: string | undefined;
  /** In place of the words about the last move. */
  prompt?: ComponentChildren;
  /** The buttons of the result's card, and a line for it. */
  ending: ComponentChildren;
  remark?: string | undefined;
  /** Below the board. */
  children: ComponentChildren;
}

export function FriendTable(props: FriendTableProps): VNode {
  const { view, title, session, game, replay, clocks, prompt } = props;
  const { kind } = view;
  const timeline = replay?.timeline ?? game.timeline;
  const [settledAt, setSettledAt] = useState(timeline.state);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const names = namesIn(game);
  const isSettled = settledAt === timeline.state;
  const isFinished = !replay && isSettled && !session.mover;
  const isOwnTurn = session.mover?.kind === 'local';
  const result = describeMatch({ ...game, timeline });
  const isReadOnly = isFinished || game.seats.every((seat) => seat.kind === 'remote');
  const mover = shownMover({ kind, timeline }, isSettled) ?? 0;
  const turn = game.seats[mover]!.kind === 'local' ? 'Your turn' : `${names[mover]}’s turn`;
  const story = kind.narration.move(timeline.events, names);
  const controls = {
    title: 'Controls',
    text: `${view.controls} B has a screen reader read the board. There are no hints against a friend; Review comes afterwards.`,
  };

  useMusicOf(kind.name);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);
  useLayoutEffect(() => {
    announce(`${story} ${result}.`.trim());
    return dismissRefusal;
  }, [timeline.moves, result]);
  const wasFinished = useRef(isFinished);
  useEffect(() => {
    if (isFinished && !wasFinished.current) playSound({ type: isWonHere(game) ? 'win' : 'end' });
    wasFinished.current = isFinished;
  }, [isFinished]);

  return (
    <Screen
      title={title}
      alert={isOwnTurn ? 'Your turn' : undefined}
      back={TO_FRIENDS}
      layout="fill"
      class="play-match"
      actions={
        <Button kind="quiet" icon="help" onClick={() => setHelpOpen(true)}>
          How to play
        </Button>
      }
    >
      {isFinished && (
        <MatchEnding view={view} game={game} remark={props.remark}>
          {props.ending}
        </MatchEnding>
      )}
      <MatchStatus
        heading={<h2>{isFinished ? 'Game over' : (props.heading ?? turn)}</h2>}
        clocks={clocks}
        mayAsk
        popUpsBelow="prompt"
      >
        {prompt || (
          <p class="muted">
            {describeEnding({ ...game, timeline }) ||
              story ||
              `${kind.narration.setting(game.origin)}.`}
          </p>
        )}
      </MatchStatus>
      <view.Board
        frame={timeline}
        names={names}
        nearSeat={nearSeat(game)}
        notes={props.notes}
        waiting={!isOwnTurn || replay !== undefined}
        onTooSoon={replay?.skip ?? (() => refuseUnlessOver(session.awaitingLocalMove()))}
        onMove={isReadOnly ? undefined : (move) => refuseUnlessOver(session.move(move))}
        onSettled={(settled) => {
          setSettledAt(settled.state);
          props.onSettled?.(settled);
        }}
      />
      {props.children}
      {isHelpOpen && (
        <HelpDialog
          title="How to play"
          topics={[...kind.narration.rules(game.origin), controls]}
          onClose={() => setHelpOpen(false)}
        >
          <Button kind="primary" onClick={() => setHelpOpen(false)}>
            Back to the game
          </Button>
        </HelpDialog>
      )}
    </Screen>
  );
}
