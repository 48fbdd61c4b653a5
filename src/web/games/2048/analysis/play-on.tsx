// Starts a game of 2048 from a grid on the analysis board.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/analysis-2048.js';
import * as shared from '../../../../messages/compiled/analysis.js';
import * as common from '../../../../messages/compiled/common.js';
import type { Frame2048 } from '../../../../games/2048/analysis/line.js';
import { hrefOf } from '../../../../core/routes.js';
import { orShowRefusal } from '../../refusal.js';
import { go } from '../../../platform/location.js';
import { session2048 as session } from '../play/session.js';
import { STORED_NAMES } from '../../../../play/player-name.js';
import { scoreName } from '../../../platform/storage/score-name.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';

function AbandonDialog({ start, onClose }: { start: () => void; onClose: () => void }): VNode {
  const { ranked, timeline } = session.game;
  const { score } = timeline.state;
  const canRecord = ranked && score > 0;
  return (
    <Dialog title={shared.endGame} onClose={onClose}>
      <p>{say.endsYourGame({ points: score })}</p>
      <div class="row end">
        {canRecord && (
          <Button
            kind="primary"
            onClick={() =>
              orShowRefusal(session.recordScore(scoreName() || STORED_NAMES.alone), start)
            }
          >
            {say.recordAndPlay}
          </Button>
        )}
        <Button onClick={start}>{canRecord ? say.playUnrecorded : shared.playOn}</Button>
        <Button kind={canRecord ? undefined : 'primary'} autofocus onClick={onClose}>
          {common.cancel}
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
