// A game for two in progress: the board, what is happening, and the controls.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { isEdited, opponentAt, opponentName } from '../../../core/two-player.js';
import {
  describeEnding,
  describeHint,
  describeLastStep,
  describeMatch,
  describePie,
  describeSeriesOf,
} from '../../../play/match-narration.js';
import { MatchSession } from '../../../play/match-session.js';
import { isWonHere, moverIn, namesIn, nearSeat, type Match } from '../../../play/match.js';
import { levelOf } from '../../../play/seat.js';
import type { Update } from '../../../play/session.js';
import { dismissRefusal, refuseUnlessOver } from '../../games/refusal.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { AnalyseLink } from '../play/analyse-link.js';
import { mayAssist } from '../play/assistance.js';
import { Portrait } from './portrait.js';
import { WhyHint } from '../play/why-hint.js';
import { playSound } from '../../platform/sound.js';
import { matchSession, settledAt } from './session.js';
import { useEveryChange, useStopwatch } from '../play/use-session.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { focusBoard, hasModifier, keyNameOf, thenFocusBoard, useKeys } from '../../ui/keys.js';
import { announce, dismiss, notify } from '../../ui/notices.js';
import { LocalEnding } from './ending.js';
import { MatchStatus, shownMover } from './status.js';

const ENGINE_FAILURE = 'engine failure';

/** Speaks each change of the game. */
export function announceUpdate(session: MatchSession, { cause }: Update<unknown>): void {
  const { game, engineFailure } = session;
  if (engineFailure) {
    notify({
      kind: 'warning',
      text: engineFailure,
      topic: ENGINE_FAILURE,
      sticky: true,
      action: { label: 'Reload', run: () => location.reload() },
    });
  } else dismiss(ENGINE_FAILURE);
  if (game === null || cause === 'status') return;
  dismissRefusal();
  const opening = {
    move: describeLastStep(game, session.computerMove),
    undo: 'Move taken back.',
    new: 'New game.',
    elsewhere: 'The game went on in another tab.',
  }[cause];
  announce(`${opening} ${describeMatch(game)}. ${describePie(game)}`.trim());
}

function isScoreClean({ assisted, origin }: Match): boolean {
  return !assisted && !isEdited(origin);
}

async function askHint(session: MatchSession): Promise<void> {
  if (
    !session.canHint ||
    !(await mayAssist(session.game!.kind.name, isScoreClean(session.game!), 'Show the hint'))
  )
    return;
  await session.askHint();
  if (session.hint) announce(`Hint: ${describeHint(session.game!, session.hint)}`);
}

function undoMove(session: MatchSession): void {
  if (!session.undo()) announce('There is no move to take back.');
}

async function restart(session: MatchSession): Promise<void> {
  const text = session.game!.kind.narration.reset;
  const question = { title: 'Reset the game?', text, yes: 'Reset' };
  if (!session.inProgress || (await confirm(question))) session.restart();
}

/** The board takes the keys that move. */
function handleKey(event: KeyboardEvent, session: MatchSession): boolean {
  const letter = keyNameOf(event);
  if (hasModifier(event) ? letter === 'z' && !event.altKey : letter === 'u') undoMove(session);
  else if (!hasModifier(event) && letter === 'h') void askHint(session);
  else if (!hasModifier(event) && letter === 's' && session.canSwap) session.swap();
  else return false;
  return true;
}

function commentary(session: MatchSession, game: Match): string {
  const { prompt, seekingHint } = game.kind.narration;
  if (session.hint) return describeHint(game, session.hint);
  if (session.thinking === 'hint') return seekingHint;
  // The full description of a game's last move is long enough to push the board down.
  if (!moverIn(game)) return describeEnding(game) ?? '';
  if (session.canSwap) return describePie(game);
  if (game.timeline.moves !== '') return describeLastStep(game, session.computerMove) || prompt;
  const setting = describeSeriesOf(game) ?? `${game.kind.narration.setting(game.origin)}.`;
  return `${setting} ${describePie(game) || prompt}`;
}

function LiveBoard({ view }: { view: TwoPlayerView }): VNode | null {
  const session = matchSession(view);
  useEveryChange(session);
  const { game, mover } = session;
  if (game === null) return null;
  const { state } = game.timeline;
  const isFinished = !mover && settledAt.value === state;
  const opponents = game.seats.map((seat) => opponentAt(game.kind, levelOf(seat)));
  const settle = (): void => {
    const hasJustEnded = !mover && settledAt.peek() !== null;
    if (hasJustEnded) playSound({ type: isWonHere(game) ? 'win' : 'end' });
    settledAt.value = state;
  };
  return (
    <view.Board
      frame={game.timeline}
      names={namesIn(game)}
      nearSeat={nearSeat(game)}
      notes={opponents.map((opponent) => opponent && opponentName(opponent))}
      portraits={opponents.map((opponent) => opponent && <Portrait opponent={opponent} />)}
      marks={{ hint: session.hintedMove }}
      waiting={mover?.kind !== 'local'}
      onTooSoon={() => refuseUnlessOver(session.awaitingLocalMove())}
      onMove={isFinished ? undefined : (move) => refuseUnlessOver(session.move(move))}
      onSettled={settle}
    />
  );
}

/** `version` changes with the session, whose hint and thinking are not part of `game`. */
export function MatchGame(props: { view: TwoPlayerView; game: Match; version: object }): VNode {
  const { view } = props;
  const session = matchSession(view);
  // When the pieces settle, the props may still be a move behind.
  const game = session.game ?? props.game;
  const { kind, origin, timeline } = game;
  // Always the same node, so that redrawing the screen skips it.
  const board = useMemo(() => <LiveBoard view={view} />, [view]);
  useKeys((event) => handleKey(event, session));
  useStopwatch(session.stopwatch);
  useLayoutEffect(() => {
    session.open();
    if (document.activeElement === document.body) focusBoard();
    return () => {
      session.close();
      settledAt.value = null;
      dismiss(ENGINE_FAILURE);
    };
  }, []);

  const isOver = !moverIn(game);
  const isSettled = settledAt.value === timeline.state;
  const mover = shownMover(game, isSettled);
  const mark = isEdited(origin) ? 'Not ranked' : game.assisted && 'Assisted';

  return (
    <>
      {isOver && isSettled && <LocalEnding view={view} game={game} />}
      <MatchStatus
        heading={
          <>
            <h2 class={session.thinking === 'move' && isSettled ? 'thinking' : ''}>
              {mover === null ? 'Game over' : `${namesIn(game)[mover]}’s turn`}
            </h2>
            {mark && <span class="badge">{mark}</span>}
          </>
        }
        mayAsk={origin.pie}
        popUpsBelow="heading"
      >
        {session.canExplainHint ? (
          <WhyHint text={commentary(session, game)} game={game} move={session.hint!.best} />
        ) : (
          <p class="muted">{commentary(session, game)}</p>
        )}
        {session.canSwap && (
          <Button icon="flip" onClick={thenFocusBoard(() => session.swap())}>
            Swap sides
          </Button>
        )}
      </MatchStatus>
      {board}
      <div class="toolbar">
        <Button icon="plus" href={hrefOf('/:game', { game: kind.name, new: true })}>
          New game
        </Button>
        <Button icon="reset" onClick={() => void restart(session)}>
          Reset
        </Button>
        <Button
          icon="undo"
          repeatable
          disabled={!session.canUndo}
          onClick={() => undoMove(session)}
        >
          Undo
        </Button>
        <Button icon="hint" disabled={!session.canHint} onClick={() => void askHint(session)}>
          Hint
        </Button>
        <view.Tools />
        <AnalyseLink
          game={game.kind.name}
          disabled={isOver}
          href={view.analysisLink(origin, timeline, timeline.moves.length)}
          isScoreClean={isScoreClean(game)}
          session={session}
        />
      </div>
    </>
  );
}
