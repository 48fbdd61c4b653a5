// A Mancala game in progress: the board, what is happening, and the controls.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { advisesSwap } from '../../../core/pie.js';
import { isEdited, opponentAt, opponentName } from '../../../core/two-player.js';
import { describeSweep } from '../../../games/mancala/narration.js';
import { isOver, pitHole } from '../../../games/mancala/position.js';
import { summariseRules } from '../../../games/mancala/rules-text.js';
import type { MancalaEvent } from '../../../games/mancala/sow.js';
import {
  describeBoard,
  describeSowing,
  describeStanding,
} from '../../../session/mancala-narration.js';
import {
  namesOf,
  nearSide,
  playHole,
  rulesOf,
  type MancalaMatch,
} from '../../../session/mancala-save.js';
import {
  describeHint,
  describeLastStep,
  describeMatch,
  describePie,
  describeSeriesOf,
} from '../../../session/match-narration.js';
import { isJustSwapped, isWonHere, pieOf } from '../../../session/match.js';
import { levelOf } from '../../../session/seat.js';
import type { Update } from '../../../session/session.js';
import { playSound } from '../../platform/sound.js';
import { MancalaBoard } from '../../boards/mancala/board.js';
import { pitOfKey } from '../../boards/mancala/input.js';
import { sowerOf } from '../../boards/mancala/scenes.js';
import { AnalyseLink } from '../../parts/analyse-link.js';
import { mayAssist } from '../../parts/assistance.js';
import { WhyHint } from '../../parts/why-hint.js';
import { CountsButton } from '../../parts/mancala/counts-button.js';
import { Portrait } from '../../parts/mancala/portrait.js';
import { mancalaSession as session, settledAt } from '../../sessions/mancala.js';
import { useEveryChange } from '../../sessions/use-session.js';
import { useStopwatch } from '../../sessions/use-stopwatch.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { focusBoard, hasModifier, keyOf, useKeys } from '../../ui/keys.js';
import { announce, dismiss, notify } from '../../ui/notices.js';
import { ignoreRepeatOfKey } from '../../ui/repeat-guard.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import { boardSettings } from '../../parts/mancala/board-settings.js';
import { INVALID_MOVE, showIfInvalid } from '../../parts/mancala/invalid-move.js';
import { LocalEnding } from './ending.js';

const ENGINE_FAILURE = 'engine failure';

/** Speaks each change of the game. */
export function tell({ cause }: Update<MancalaEvent>): void {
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
  dismiss(INVALID_MOVE);
  const opening = {
    move: describeLastStep(game, session.computerMove),
    undo: 'Move taken back.',
    new: 'New game.',
    elsewhere: 'The game went on in another tab.',
  }[cause];
  announce(`${opening} ${describeMatch(game)}. ${describePie(game)}`.trim());
}

function isScoreClean({ assisted, origin }: MancalaMatch): boolean {
  return !assisted && !isEdited(origin);
}

async function askHint(game: MancalaMatch): Promise<void> {
  if (!session.canHint || !(await mayAssist(isScoreClean(game), 'Show the hint'))) return;
  await session.askHint();
  if (session.hint) announce(`Hint: ${describeHint(game, session.hint)}`);
}

function undoMove(): void {
  if (!session.undo()) announce('There is no move to take back.');
}

function playByKey(pit: number): void {
  // The same key again at once would play for the other side.
  ignoreRepeatOfKey();
  showIfInvalid(session.move(pit));
}

async function restart(): Promise<void> {
  const question = {
    title: 'Reset the game?',
    text: 'The stones go back to the start, and this game is not recorded.',
    yes: 'Reset',
  };
  if (!session.inProgress || (await confirm(question))) session.restart();
}

function handleKey(event: KeyboardEvent, game: MancalaMatch): boolean {
  const pit = pitOfKey(event);
  const letter = keyOf(event);
  if (pit !== undefined) playByKey(pit);
  else if (hasModifier(event) ? letter === 'z' && !event.altKey : letter === 'u') undoMove();
  else if (!hasModifier(event) && letter === 'h') void askHint(game);
  else if (!hasModifier(event) && letter === 's' && session.canSwap) session.swap();
  else if (!hasModifier(event) && letter === 'b')
    announce(describeBoard(game.timeline.state, namesOf(game)));
  else return false;
  return true;
}

function commentary(game: MancalaMatch): string {
  const { timeline } = game;
  if (session.hint) return describeHint(game, session.hint);
  if (session.thinking === 'hint') return 'Looking for the best pit…';
  const names = namesOf(game);
  // The whole story of a last move is long enough to push the board down.
  if (isOver(timeline.state)) return describeSweep(timeline.events, names) ?? '';
  if (isJustSwapped(game)) return describeLastStep(game);
  if (session.canSwap) return describePie(game);
  if (timeline.events.length > 0)
    return describeSowing(timeline.events, names, session.computerMove);
  if (timeline.moves !== '') return 'Pick a pit to sow its stones.';
  const setting = describeSeriesOf(game) ?? `${summariseRules(rulesOf(game), game.origin)}.`;
  return `${setting} ${describePie(game) || 'Pick a pit to sow its stones.'}`;
}

function swapSides(): void {
  session.swap();
  focusBoard();
}

function LiveBoard(): VNode | null {
  useEveryChange(session);
  const { game } = session;
  if (game === null) return null;
  const { timeline } = game;
  const names = namesOf(game);
  const { state } = timeline;
  const isFinished = isOver(state) && settledAt.value === state;
  const [south, north] = game.seats.map((seat) => opponentAt(game.kind, levelOf(seat)));
  const settle = (): void => {
    const hasJustEnded = isOver(state) && settledAt.peek() !== null;
    if (hasJustEnded) playSound({ type: isWonHere(game) ? 'win' : 'end' });
    settledAt.value = state;
  };
  return (
    <MancalaBoard
      {...boardSettings()}
      timeline={timeline}
      names={names}
      near={nearSide(game)}
      notes={{ south: south && opponentName(south), north: north && opponentName(north) }}
      portraits={{
        south: south && <Portrait opponent={south} />,
        north: north && <Portrait opponent={north} />,
      }}
      marks={
        session.hint && !advisesSwap(session.hint, pieOf(game))
          ? [
              {
                hole: pitHole(state.turn, session.hint.best),
                kind: 'good',
                label: 'the hint',
                tag: 'Best',
              },
            ]
          : []
      }
      waiting={session.isWaiting}
      readOnly={isFinished}
      onHole={(hole) => showIfInvalid(playHole(session, hole))}
      onSettled={settle}
    />
  );
}

/** Always the same node, so that redrawing the screen skips it. */
const BOARD = <LiveBoard />;

/** `version` changes with the session, whose hint and thinking are not part of `game`. */
export function MancalaGame(props: { game: MancalaMatch; version: object }): VNode {
  // When the stones settle, the props may still be a move behind.
  const game = session.game ?? props.game;
  const { timeline } = game;
  const names = namesOf(game);
  const { state } = timeline;
  useKeys((event) => handleKey(event, session.game ?? game));
  useStopwatch(session.stopwatch);
  useLayoutEffect(() => {
    session.open();
    if (document.activeElement === document.body) focusBoard();
    return () => {
      session.close();
      settledAt.value = null;
      dismiss(INVALID_MOVE);
      dismiss(ENGINE_FAILURE);
    };
  }, []);

  const isSettled = settledAt.value === state;
  const sower = isSettled ? undefined : sowerOf(timeline);
  const standing = isOver(state) ? 'Game over' : describeStanding(state, names);
  const mark = isEdited(game.origin) ? 'Not ranked' : game.assisted && 'Assisted';

  return (
    <>
      {isOver(state) && isSettled && <LocalEnding game={game} series={describeSeriesOf(game)} />}
      <div class="play-mancala-status">
        <div class="play-mancala-turn" data-above-pop-ups>
          <h2 class={session.thinking === 'move' && isSettled ? 'thinking' : ''}>
            {sower ? `${names[sower]}’s turn` : standing}
          </h2>
          {mark && <span class="badge">{mark}</span>}
        </div>
        <div class={game.origin.pie ? 'play-mancala-prompt' : undefined}>
          {session.canExplainHint ? (
            <WhyHint text={commentary(game)} game={game} move={session.hint!.best} />
          ) : (
            <p class="muted">{commentary(game)}</p>
          )}
          {session.canSwap && (
            <Button icon="flip" onClick={swapSides}>
              Swap sides
            </Button>
          )}
        </div>
      </div>
      {BOARD}
      <div class="toolbar">
        <Button icon="plus" href="#/mancala?new">
          New game
        </Button>
        <Button icon="reset" onClick={() => void restart()}>
          Reset
        </Button>
        <Button icon="undo" repeatable disabled={!session.canUndo} onClick={undoMove}>
          Undo
        </Button>
        <Button icon="hint" disabled={!session.canHint} onClick={() => void askHint(game)}>
          Hint
        </Button>
        <CountsButton />
        <AnalyseLink
          disabled={isOver(state)}
          href={mancalaAnalysisLink(timeline.start, rulesOf(game), {
            moves: [...timeline.moves],
            at: timeline.moves.length,
          })}
          isScoreClean={isScoreClean(game)}
          session={session}
        />
      </div>
    </>
  );
}
