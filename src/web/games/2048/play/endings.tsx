// The ways that a 2048 game ends on screen: the win, game over, and leaving it for a new one.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hrefOf } from '../../../../core/routes.js';
import { counted } from '../../../../core/text.js';
import { formatNumber } from '../../../../messages/format.js';
import { describeEnding2048, whyNotRecorded } from '../../../../games/2048/play/narration.js';
import { isNewWin, phaseOf, type Play2048 } from '../../../../games/2048/play/save.js';
import { keptIdOf } from '../../../../games/2048/play/result.js';
import { describeRecord } from '../../../../play/ending-narration.js';
import { session2048 as session } from './session.js';
import { Figures } from '../table/figures.js';
import { Ending } from '../../../features/play/ending.js';
import { useRank } from '../../../features/play/use-rank.js';
import { settings } from '../../../platform/storage/settings.js';
import { useEveryChange } from '../../../features/play/use-session.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { isDialogOpen, thenFocusBoard } from '../../../ui/keys.js';
import { undoMove } from './actions.js';
import { isNameEdited, keepTypedName, NameField, recordUnderName } from './score-name.js';

function NameForm(): VNode {
  useEveryChange(session);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // A capital begins a name. Small letters may be the last of a run of tilts.
    const beginName = (event: KeyboardEvent): void => {
      const { shiftKey, ctrlKey, metaKey, key, target } = event;
      const field = form.current!.querySelector('input')!;
      if (!shiftKey || ctrlKey || metaKey || !/^\p{Lu}$/u.test(key) || target === field) return;
      if (isDialogOpen()) return;
      // Otherwise the board would take the key for a tilt or a hint.
      event.stopPropagation();
      field.focus();
      field.select();
    };
    window.addEventListener('keydown', beginName, { capture: true });
    window.addEventListener('pagehide', keepTypedName);
    return () => {
      window.removeEventListener('keydown', beginName, { capture: true });
      window.removeEventListener('pagehide', keepTypedName);
      keepTypedName();
    };
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    keepTypedName();
  };
  return (
    <form ref={form} class="score-name" onSubmit={submit}>
      <NameField />
      <Button submit disabled={!isNameEdited()}>
        {isNameEdited() ? 'Save' : session.areScoresStored ? 'Saved' : 'Saving…'}
      </Button>
    </form>
  );
}

export function Ending2048({ game }: { game: Play2048 }): VNode | null {
  const { standing } = session;
  const entry = standing.kind === 'recorded' ? standing.entry : undefined;
  const place = useRank({ game: '2048', variant: entry?.variant }, entry?.id);
  const ending = describeEnding2048(game);
  if (ending === null) return null;
  const unrecorded = whyNotRecorded(standing);
  const record = describeRecord(place);
  return (
    <Ending
      title={ending.title}
      summary={<p>{ending.detail}</p>}
      ribbon={record}
      celebrates={record !== undefined || (isNewWin(game) && !game.autoplayed)}
    >
      <Figures game={game} place={place} besideTimer={settings.value.timer} />
      {phaseOf(game) === 'won' ? (
        <div class="row centred">
          <Button kind="primary" onClick={thenFocusBoard(() => session.keepGoing())}>
            Continue
          </Button>
          <Button onClick={() => session.stop()}>Stop here</Button>
        </div>
      ) : (
        <>
          {unrecorded ? <p class="muted">{unrecorded}</p> : <NameForm />}
          <div class="row centred">
            <Button
              kind="primary"
              onClick={thenFocusBoard(() => keepTypedName() && session.start())}
            >
              Play again
            </Button>
            <Button
              icon="chart"
              href={hrefOf('/review', { game: keptIdOf(game) })}
              onClick={keepTypedName}
            >
              Review
            </Button>
            {game.ranked && (
              <Button
                icon="friends"
                href={hrefOf('/2048/challenge', { game: keptIdOf(game) })}
                iconOnly
                onClick={keepTypedName}
              >
                Challenge a friend
              </Button>
            )}
            {game.timeline.moves !== '' && (
              <Button icon="undo" iconOnly onClick={thenFocusBoard(undoMove)}>
                Undo
              </Button>
            )}
          </div>
        </>
      )}
    </Ending>
  );
}

/** Asks before a game in progress is discarded. The highlighted answer loses no score. */
export function AbandonDialog({ size, onClose }: { size: number; onClose: () => void }): VNode {
  const { timeline } = session.game;
  const canRecord = session.standing.kind === 'recordable' && timeline.state.score > 0;
  const redoable = timeline.undone && `, with ${counted(timeline.undone.length, 'move')} to redo`;
  const start = (): void => {
    session.start({ size });
    onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (recordUnderName()) start();
  };
  return (
    <Dialog title="Start a new game?" onClose={onClose}>
      <p>
        This ends the current game, at {formatNumber(timeline.state.score)} points{redoable}.
      </p>
      <form class="stack" onSubmit={submit}>
        {canRecord && <NameField />}
        <div class="row end">
          {canRecord && (
            <Button kind="primary" submit>
              Record and start
            </Button>
          )}
          <Button onClick={start}>{canRecord ? 'Start without recording' : 'New game'}</Button>
          <Button kind={canRecord ? undefined : 'primary'} autofocus onClick={onClose}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
