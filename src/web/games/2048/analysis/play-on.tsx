// Starts a game of 2048 from a grid on the analysis board.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Frame2048 } from '../../../../games/2048/analysis/line.js';
import { hrefOf } from '../../../../core/routes.js';
import { formatNumber } from '../../../../messages/format.js';
import { orShowRefusal } from '../../refusal.js';
import { go } from '../../../platform/location.js';
import { session2048 as session } from '../play/session.js';
import { playerName } from '../../../platform/storage/settings.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';

function AbandonDialog({ start, onClose }: { start: () => void; onClose: () => void }): VNode {
  const { ranked, timeline } = session.game;
  const { score } = timeline.state;
  const canRecord = ranked && score > 0;
  return (
    <Dialog title="End your game in progress?" onClose={onClose}>
      <p>
        Playing on from here ends the 2048 game that you have going, at {formatNumber(score)}{' '}
        points. The new game will not enter the high scores.
      </p>
      <div class="row end">
        {canRecord && (
          <Button
            kind="primary"
            onClick={() => orShowRefusal(session.recordScore(playerName()), start)}
          >
            Record it and play on
          </Button>
        )}
        <Button onClick={start}>{canRecord ? 'Play on without recording' : 'Play on'}</Button>
        <Button kind={canRecord ? undefined : 'primary'} autofocus onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}

/** Asks first if there is a game in progress, and offers to record its score. */
export function PlayOn({
  frame,
  onClose,
}: {
  frame: Frame2048;
  onClose: () => void;
}): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const start = (): void => {
    session.start({ grid: frame.state.grid });
    onClose();
    go(hrefOf('/:game', { game: '2048' }));
  };
  useLayoutEffect(() => {
    session.catchUp();
    if (session.inProgress) setAsking(true);
    else start();
  }, []);
  return isAsking ? <AbandonDialog start={start} onClose={onClose} /> : null;
}
