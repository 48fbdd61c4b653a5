// A game of Mancala against someone elsewhere: what is happening, the board, and how it ended.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { describeSweep } from '../../../games/mancala/narration.js';
import { SIDES, type Side } from '../../../games/mancala/position.js';
import { explainRules, summariseRules } from '../../../games/mancala/rules-text.js';
import { describeBoard, describeSowing } from '../../../session/mancala-narration.js';
import {
  namesOf,
  nearSide,
  playHole,
  rulesOf,
  type MancalaMatch,
} from '../../../session/mancala-save.js';
import { describeMatch } from '../../../session/match-narration.js';
import { MatchSession } from '../../../session/match-session.js';
import { isWonHere } from '../../../session/match.js';
import { MancalaBoard } from '../../boards/mancala/board.js';
import { pitOfKey } from '../../boards/mancala/input.js';
import { sowerOf } from '../../boards/mancala/scenes.js';
import { playSound } from '../../platform/sound.js';
import { Button } from '../../ui/button.js';
import { HelpDialog } from '../../ui/help-dialog.js';
import { focusBoard, hasModifier, keyOf, useKeys } from '../../ui/keys.js';
import { announce, dismiss } from '../../ui/notices.js';
import { ignoreRepeatOfKey } from '../../ui/repeat-guard.js';
import { Screen } from '../../ui/screen.js';
import { useMusicOf } from '../friends/use-music.js';
import { TO_FRIENDS } from '../friends/ways.js';
import { boardSettings } from './board-settings.js';
import { HOW_TO_COUNT } from './counts-button.js';
import { MancalaEnding } from './ending.js';
import { INVALID_MOVE, showIfInvalid } from './invalid-move.js';
import './table.css';

const CONTROLS = {
  title: 'Controls',
  text: `Tap a pit, or press 1 to 6. ${HOW_TO_COUNT} B has a screen reader read the board. There are no hints against a friend; Review comes afterwards.`,
};

interface FriendTableProps {
  title: string;
  session: MatchSession<MancalaMatch>;
  game: MancalaMatch;
  /** An earlier stage to show, and what ends that: a player's try at a move does. */
  replay?: { readonly timeline: MancalaTimeline; readonly skip: () => void } | undefined;
  onSettled?: (timeline: MancalaTimeline) => void;
  notes?: Partial<Record<Side, string>>;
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
  const { title, session, game, replay, clocks, prompt } = props;
  const timeline = replay?.timeline ?? game.timeline;
  const [settledAt, setSettledAt] = useState(timeline.state);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const names = namesOf(game);
  const isSettled = settledAt === timeline.state;
  const isFinished = !replay && isSettled && !session.mover;
  const isOwnTurn = session.mover?.kind === 'local';
  const result = describeMatch({ ...game, timeline });
  const mover = (isSettled ? undefined : sowerOf(timeline)) ?? timeline.state.turn;
  const turn =
    game.seats[SIDES.indexOf(mover)]!.kind === 'local' ? 'Your turn' : `${names[mover]}’s turn`;
  const story = describeSowing(timeline.events, names);

  useMusicOf('mancala');
  useKeys((event) => {
    const pit = pitOfKey(event);
    const readsBoard = !hasModifier(event) && keyOf(event) === 'b';
    if (readsBoard) announce(describeBoard(timeline.state, names));
    if (pit === undefined) return readsBoard;
    ignoreRepeatOfKey();
    if (replay) replay.skip();
    else showIfInvalid(session.move(pit));
    return true;
  });
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);
  useLayoutEffect(() => {
    announce(`${story} ${result}.`.trim());
    return () => dismiss(INVALID_MOVE);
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
      class="play-mancala"
      actions={
        <Button kind="quiet" icon="help" onClick={() => setHelpOpen(true)}>
          How to play
        </Button>
      }
    >
      {isFinished && (
        <MancalaEnding game={game} remark={props.remark}>
          {props.ending}
        </MancalaEnding>
      )}
      <div class="play-mancala-status">
        <div class={`play-mancala-turn ${clocks ? 'timed' : ''}`}>
          {clocks?.[0]}
          <h2>{isFinished ? 'Game over' : (props.heading ?? turn)}</h2>
          {clocks?.[1]}
        </div>
        <div class="play-mancala-prompt" data-above-pop-ups>
          {prompt || (
            <p class="muted">
              {describeSweep(timeline.events, names) ||
                story ||
                `${summariseRules(rulesOf(game), game.origin)}.`}
            </p>
          )}
        </div>
      </div>
      <MancalaBoard
        {...boardSettings()}
        timeline={timeline}
        names={names}
        near={nearSide(game)}
        notes={props.notes}
        waiting={!isOwnTurn || replay !== undefined}
        readOnly={isFinished || game.seats.every(({ kind }) => kind === 'remote')}
        onHole={replay?.skip ?? ((hole) => showIfInvalid(playHole(session, hole)))}
        onSettled={(settled) => {
          setSettledAt(settled.state);
          props.onSettled?.(settled);
        }}
      />
      {props.children}
      {isHelpOpen && (
        <HelpDialog
          title="How to play"
          topics={[...explainRules(rulesOf(game), game.origin), CONTROLS]}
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
