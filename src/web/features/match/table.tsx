// The screen of any game for two, here or with a friend: whose turn it is, the board, and the ending.
import { isValidElement, type ComponentChildren, type ComponentProps, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lastMover, type ComputerMove, type Tip } from '../../../core/two-player.js';
import * as players from '../../../messages/compiled/players.js';
import * as say from '../../../messages/compiled/table.js';
import {
  describeLastStep,
  describeEnding,
  describeTurn,
  seriesNotes,
} from '../../../play/match-narration.js';
import type { MatchSession } from '../../../play/match-session.js';
import {
  isWonHere,
  moverIn,
  namesIn,
  nearSeat,
  seriesOf,
  youIn,
  type Match,
} from '../../../play/match.js';
import { STORED_NAMES } from '../../../play/player-name.js';
import { hasRemoteSeat } from '../../../play/seat.js';
import { refuseUnlessOver } from '../../games/refusal.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { playSound } from '../../platform/sound.js';
import { ActionButton, type Action, type Actions } from '../../ui/button.js';
import { focusBoard } from '../../ui/keys.js';
import { Screen } from '../../ui/screen.js';
import { helpItem } from '../play/game-menu.js';
import { characterAt } from './character.js';
import { RulesDialog } from './rules-dialog.js';
import { Portrait } from './portrait.js';
import { EndingTip, useTip } from './tips.js';
import './table.css';

type Timeline = Match['timeline'];

interface TableProps extends Partial<
  Pick<ComponentProps<typeof Screen>, 'title' | 'back' | 'warning' | 'menu'>
> {
  view: TwoPlayerView;
  session: Pick<MatchSession, 'move' | 'awaitingLocalMove'>;
  game: Match;
  /** An earlier position to show. `skip` is called when the player tries to move meanwhile. */
  replay?: { readonly timeline: Timeline; readonly skip: () => void } | undefined;
  /** `news` is what the move has brought to read, besides its own description. */
  onSettled?: (timeline: Timeline, news?: 'tip' | 'line') => void;
  /** In place of whose turn it is. */
  heading?: string | undefined;
  /** A word or two after the heading. */
  badge?: string | false;
  isThinking?: boolean;
  /** In place of the words about the last move. */
  prompt?: string | VNode | false | undefined;
  /** The last move, if the computer made it. */
  choice?: ComputerMove | null;
  hint?: number | undefined;
  /** By seat, for the name plates. Without a note, a plate has its player's wins in a series. */
  notes?: readonly (string | undefined)[];
  clocks?: readonly ComponentChildren[] | undefined;
  /** At most three, under the board. */
  tools?: Actions;
  /** The first of the tools is what the prompt asks for. */
  isAsking?: boolean;
  /** A `MatchEnding`, shown once the last move has settled. */
  ending: ComponentChildren;
  /** For How to play: more on the controls, and where it leads if not back to the game. */
  helpNote?: string;
  helpAction?: Action;
  children?: ComponentChildren;
}

function storyOf(game: Match, choice: ComputerMove | null | undefined): string {
  const { narration } = game.kind;
  // The full description of a game's last move is too long to read before its result shows.
  if (!moverIn(game)) return describeEnding(game, youIn(game)) ?? '';
  const prompt = moverIn(game)?.kind === 'local' ? narration.prompt : '';
  return describeLastStep(game, choice, youIn(game)) || prompt;
}

/** Its stylesheet sets longer words in smaller type, so that the board never moves. */
function Comment({ comment }: { comment: string | Tip }): VNode {
  if (typeof comment === 'string')
    return (
      <p class="muted" style={{ '--letters': comment.length }}>
        {comment}
      </p>
    );
  const { title, text } = comment;
  return (
    <p class="play-match-tip" style={{ '--letters': title.length + text.length }}>
      <strong>{title}</strong> {text}
    </p>
  );
}

export function MatchTable(props: TableProps): VNode {
  const { view, session, replay, tools = [] } = props;
  const game = replay ? { ...props.game, timeline: replay.timeline } : props.game;
  const { kind, seats, timeline } = game;
  const [settledAt, setSettledAt] = useState(timeline.state);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const { tip, isNew } = useTip(game);
  const isSettled = settledAt === timeline.state;
  const isFinished = !replay && isSettled && !moverIn(game);
  const isOwnTurn = !replay && moverIn(game)?.kind === 'local';
  const isReadOnly = isFinished || seats.every((seat) => seat.kind === 'remote');
  // The turn is still the last mover's until the pieces settle.
  const mover = (isSettled ? null : lastMover(kind, timeline)) ?? kind.seatToMove(timeline.state);
  const heading = isFinished ? say.gameOver : (props.heading ?? describeTurn(game, mover));
  const comment = props.prompt || tip || storyOf(game, props.choice);
  const characters = seats.map((_, seat) => characterAt(game, seat, isSettled));
  const wins = seriesNotes(seriesOf(game));
  const you = seats[youIn(game) ?? -1]?.name === STORED_NAMES.alone ? youIn(game) : undefined;

  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);
  const wasFinished = useRef(isFinished);
  useEffect(() => {
    if (isFinished && !wasFinished.current) playSound({ type: isWonHere(game) ? 'win' : 'end' });
    wasFinished.current = isFinished;
  }, [isFinished]);
  const settle = (settled: Timeline): void => {
    setSettledAt(settled.state);
    const speaks = seats.some((_, seat) => characterAt(game, seat, true)?.line);
    props.onSettled?.(settled, isNew ? 'tip' : speaks ? 'line' : undefined);
  };

  return (
    <Screen
      title={props.title ?? kind.title}
      alert={isOwnTurn && hasRemoteSeat(seats) ? describeTurn(game) : undefined}
      back={props.back}
      warning={props.warning}
      layout="fill"
      class="play-match"
      menu={[...(props.menu ?? []), ...view.menu(), helpItem(() => setHelpOpen(true))]}
    >
      {isFinished && (
        <EndingTip.Provider value={tip?.topic === 'ending' ? tip : undefined}>
          {props.ending}
        </EndingTip.Provider>
      )}
      <div class="play-match-status" hidden={isFinished}>
        <div class="play-match-turn" data-above-pop-ups={props.isAsking ? undefined : true}>
          <h2
            class={props.isThinking && isSettled ? 'thinking' : ''}
            style={{ '--letters': heading.length }}
          >
            {heading}
          </h2>
          {props.badge && <span class="badge">{props.badge}</span>}
        </div>
        <div class="play-match-prompt" data-above-pop-ups={props.isAsking || undefined}>
          {isValidElement(comment) ? comment : <Comment comment={comment} />}
        </div>
      </div>
      <view.Board
        frame={timeline}
        names={namesIn(game).map((name, seat) => (seat === you ? players.you : name))}
        you={you}
        nearSeat={nearSeat(game)}
        notes={seats.map((_, seat) => props.notes?.[seat] ?? wins[seat])}
        clocks={props.clocks}
        portraits={characters.map((each) => each && <Portrait {...each} />)}
        speech={characters.map((each) => each?.line)}
        marks={{ hint: props.hint }}
        namesLastMove={!props.prompt && !tip && !isFinished}
        waiting={!isOwnTurn}
        onTooSoon={replay?.skip ?? (() => refuseUnlessOver(session.awaitingLocalMove()))}
        onMove={isReadOnly ? undefined : (move) => refuseUnlessOver(session.move(move))}
        onSettled={settle}
      />
      <div class="play-match-tools" hidden={isFinished}>
        {tools
          .filter((tool) => !!tool)
          .map((tool, index) => (
            <ActionButton
              key={tool.label}
              action={tool}
              kind={props.isAsking && index === 0 ? 'primary' : undefined}
            />
          ))}
      </div>
      {props.children}
      {isHelpOpen && (
        <RulesDialog
          view={view}
          origin={game.origin}
          note={props.helpNote}
          action={props.helpAction}
          onClose={() => setHelpOpen(false)}
        />
      )}
    </Screen>
  );
}
