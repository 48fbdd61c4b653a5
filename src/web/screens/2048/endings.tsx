// The ways that a 2048 game ends on screen: the win, game over, and leaving it for a new one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../core/text.js';
import { describeEnding } from '../../../play/2048-narration.js';
import type { Play2048 } from '../../../play/2048-save.js';
import { keptIdOf, phaseOf } from '../../../play/2048-session.js';
import { session2048 as session } from '../../play/2048.js';
import { Ending } from '../../play/ending.js';
import { settings } from '../../storage/settings.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/fields.js';
import { announce } from '../../ui/notices.js';

/** A name being typed. `record` puts the game in the high scores under it, or shows why not. */
function useScoreName(): { field: VNode; name: string; record: () => boolean } {
  const [name, setName] = useState(settings.value.name);
  const [error, setError] = useState<string>();
  const record = (): boolean => {
    const entry = session.recordScore(name.trim() || 'Player');
    setError(entry.ok ? undefined : entry.error.message);
    if (!entry.ok) return false;
    settings.update({ name: name.trim() });
    announce(`Recorded for ${entry.value.name}.`);
    return true;
  };
  const field = (
    <TextField
      label="Your name"
      placeholder="Player"
      value={name}
      error={error}
      onChange={setName}
    />
  );
  return { field, name: name.trim() || 'Player', record };
}

/** The button that was pressed is about to go, and the focus with it. */
function thenFocusBoard(action: () => void): () => void {
  return () => {
    action();
    document.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  };
}

/** The card over a won or finished game. Its score is already recorded; the form corrects the name. */
export function Ending2048({ game }: { game: Play2048 }): VNode | null {
  const phase = phaseOf(game);
  const { field, name, record } = useScoreName();
  const ending = describeEnding(game);
  if (ending === null) return null;
  const { entry } = game;
  const isRecorded = entry === null || entry.name === name;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isRecorded) record();
  };
  const playAgain = (): void => {
    if (isRecorded || record()) session.start();
  };
  return (
    <Ending title={ending.title}>
      <p>{ending.detail}</p>
      {phase === 'won' ? (
        <div class="row centred">
          <Button kind="primary" onClick={thenFocusBoard(() => session.keepGoing())}>
            Continue
          </Button>
          <Button onClick={() => session.stop()}>Stop here</Button>
        </div>
      ) : (
        <>
          {entry && (
            <form class="score-name" onSubmit={submit}>
              {field}
              <Button submit disabled={isRecorded}>
                {isRecorded ? 'Saved' : 'Save'}
              </Button>
            </form>
          )}
          <div class="row centred">
            <Button kind="primary" onClick={thenFocusBoard(playAgain)}>
              Play again
            </Button>
            <Button
              icon="chart"
              href={`#/review?game=${keptIdOf(game)}`}
              onClick={() => isRecorded || record()}
            >
              Review
            </Button>
          </div>
        </>
      )}
    </Ending>
  );
}

/** Asks before a game in progress is discarded, and offers to record its score. */
export function AbandonDialog({ size, onClose }: { size: number; onClose: () => void }): VNode {
  const { field, record } = useScoreName();
  const { ranked, timeline } = session.game;
  const canRecord = ranked && timeline.state.score > 0;
  const start = (): void => {
    session.start({ size });
    onClose();
  };
  return (
    <Dialog title="Start a new game?" onClose={onClose}>
      <p>This ends the current game, at {formatNumber(timeline.state.score)} points.</p>
      {canRecord && (
        <form
          class="score-name"
          onSubmit={(event) => {
            event.preventDefault();
            if (record()) start();
          }}
        >
          {field}
          <Button submit>Record and start</Button>
        </form>
      )}
      <div class="row end">
        <Button autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button kind="primary" onClick={start}>
          {canRecord ? 'Start without recording' : 'New game'}
        </Button>
      </div>
    </Dialog>
  );
}
