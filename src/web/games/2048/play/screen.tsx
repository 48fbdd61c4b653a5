// The 2048 screen.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameName } from '../../../../core/game.js';
import { hrefOf } from '../../../../core/routes.js';
import { formatNumber } from '../../../../messages/format.js';
import type { Event2048 } from '../../../../games/2048/rules/game.js';
import { PLAYABLE_SIZES } from '../../../../games/2048/rules/grid.js';
import { describeEnding2048, describeTilt } from '../../../../games/2048/play/narration.js';
import type { Update } from '../../../../play/session.js';
import { variant2048 } from '../../../../games/2048/kind.js';
import { hintKey, tiltLetters } from '../keys.js';
import { go } from '../../../platform/location.js';
import { playSound } from '../../../platform/sound.js';
import { GameBoard2048, soundOfTilt } from '../adapter.js';
import { session2048 as session } from './session.js';
import { GameActions } from '../../../features/play/game-actions.js';
import { useLessonOffer } from '../../../features/play/lesson-offer.js';
import { useEveryChange, useSession, useStopwatch } from '../../../features/play/use-session.js';
import { settings } from '../../../platform/storage/settings.js';
import { afterFrame } from '../../../ui/after-frame.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/fields.js';
import { announce, notify } from '../../../ui/notices.js';
import { Screen } from '../../../ui/screen.js';
import { Readout } from '../../../features/play/readout.js';
import {
  askHint,
  AUTOPLAY_SPEEDS,
  redoMove,
  tiltBoard,
  toggleAutoplay,
  undoMove,
  useGameKeys,
} from './actions.js';
import { AbandonDialog, Ending2048 } from './endings.js';
import { Footnote, Steering } from './guide.js';
import { keepTypedName } from './score-name.js';
import '../table/play.css';

/** Someone who has made this many moves has found out how to play. */
const MOVES_TO_OFFER_LESSON = 8;

/** The scores load after the board, so that they never hold up play. */
const topScore = signal<(game: GameName, variant: string) => number>(() => 0);

/** The sizes on offer, and the current one even if it came from an edited position. */
function sizeOptions(size: number): [number, string][] {
  return [...new Set([...PLAYABLE_SIZES, size])].map((rows) => [rows, `${rows}×${rows}`]);
}

function tell({ cause, events }: Update<Event2048>): void {
  const { score } = session.game.timeline.state;
  if (cause === 'new') announce(`New game, ${session.size} by ${session.size}.`);
  if (cause === 'undo') announce(`Move taken back. Score ${formatNumber(score)}.`);
  if (cause !== 'move') return;
  // Faster autoplay would bury a listener in sounds and sentences.
  const isFollowable = !session.autoplaying || settings.value.autoplaySpeed <= 1;
  const ending =
    session.autoplaying && session.phase === 'won' ? null : describeEnding2048(session.game);
  if (isFollowable || ending) afterFrame(() => playSound(soundOfTilt(events)));
  if (isFollowable) announce(describeTilt(events, score));
  if (ending) announce(`${ending.title}${ending.title.endsWith('!') ? '' : '.'} ${ending.detail}`);
}

function LiveScores(): VNode {
  useEveryChange(session);
  const { game, size } = session;
  const { score } = game.timeline.state;
  return (
    <dl>
      <Readout
        label="Score"
        value={score}
        mark={game.ranked ? (game.assisted ? 'Assisted' : '') : 'Not ranked'}
      />
      <Readout
        label="Best"
        value={Math.max(topScore.value('2048', variant2048(size)), game.ranked ? score : 0)}
      />
    </dl>
  );
}

function LiveBoard(): VNode {
  useEveryChange(session);
  const { game, autoplaying } = session;
  const slideMs = autoplaying ? AUTOPLAY_SPEEDS[settings.value.autoplaySpeed].slideMs : 100;
  return (
    <GameBoard2048
      frame={game.timeline}
      isStep={slideMs > 0}
      slideMs={slideMs}
      marks={{ hint: session.hint?.best ?? undefined }}
      describedBy="keys-2048"
      onMove={tiltBoard}
    />
  );
}

/** Its row is kept while it loads, so that the board stays put. */
function LazyTimer({ version }: { version: object }): VNode {
  const [loaded, setLoaded] = useState<typeof import('./timer.js')>();
  useEffect(() => {
    const text = 'The timer could not be loaded. Check the connection and reload.';
    import('./timer.js').then(setLoaded, () => notify({ kind: 'warning', text }));
  }, []);
  return <div class="play-2048-timer">{loaded && <loaded.Timer version={version} />}</div>;
}

// Always the same nodes, so that redrawing the screen skips them.
const SCORES = <LiveScores />;
const BOARD = <LiveBoard />;

export function Screen2048(): VNode {
  const [abandonFor, setAbandonFor] = useState<number | null>(null);
  const [isLessonOffered, withdrawLesson] = useLessonOffer('2048');
  const version = useSession(session, tell);
  useGameKeys();
  useStopwatch(session.stopwatch);
  useEffect(() => {
    import('../../../platform/scores/store.js').then(
      (store) => (topScore.value = store.topScore),
      () => {},
    );
    return () => session.stopAutoplay();
  }, []);

  const { game, size, phase, autoplaying } = session;
  const { timeline } = game;
  const { timer } = settings.value;
  const startGame = (rows: number): void => {
    session.stopAutoplay();
    if (session.inProgress) setAbandonFor(rows);
    else if (keepTypedName()) session.start({ size: rows });
  };

  return (
    <Screen
      title="2048"
      layout="fill"
      class={`play-2048 ${timer ? 'with-timer' : ''}`}
      actions={
        <GameActions
          problem={session.problem}
          scoresHref={hrefOf('/:game/scores', { game: '2048', variant: variant2048(size) })}
          onHelp={() => go(hrefOf('/:game/learn', { game: '2048' }))}
        />
      }
    >
      {phase !== 'playing' && <Ending2048 key={game.id} game={game} />}
      <div class="play-2048-scores">
        {SCORES}
        <Select
          label="Board size"
          hideLabel
          thenPlay
          value={size}
          options={sizeOptions(size)}
          onChange={startGame}
        />
      </div>
      {timer && <LazyTimer version={version} />}
      {BOARD}
      <div class="play-2048-controls">
        <Steering hint={session.hint} isAutoplaying={autoplaying !== null} />
        <div class="toolbar">
          <Button icon="plus" onClick={() => startGame(size)}>
            New game
          </Button>
          <Button icon="undo" repeatable disabled={timeline.moves === ''} onClick={undoMove}>
            Undo
          </Button>
          <Button icon="redo" repeatable disabled={timeline.undone === ''} onClick={redoMove}>
            Redo
          </Button>
          <Button icon="hint" disabled={phase !== 'playing'} onClick={askHint}>
            Hint
          </Button>
          <Button
            icon={autoplaying ? 'pause' : 'play'}
            pressed={autoplaying !== null}
            disabled={phase === 'over' || phase === 'stopped'}
            onClick={toggleAutoplay}
          >
            Autoplay
          </Button>
        </div>
        <div class="play-2048-footnote">
          <Footnote
            version={version}
            onDismissLesson={
              isLessonOffered && timeline.moves.length < MOVES_TO_OFFER_LESSON
                ? withdrawLesson
                : undefined
            }
          />
        </div>
      </div>
      <p id="keys-2048" hidden>
        Tilt with the arrow keys or {tiltLetters()}. {hintKey()} gives a hint. Enter lets the arrows
        read cell by cell, until Escape. B reads the whole board.
      </p>
      {abandonFor !== null && (
        <AbandonDialog size={abandonFor} onClose={() => setAbandonFor(null)} />
      )}
    </Screen>
  );
}
