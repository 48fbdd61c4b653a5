// Starts a game against the computer from a position on the analysis board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/analysis-mancala.js';
import * as shared from '../../../../messages/compiled/analysis.js';
import * as common from '../../../../messages/compiled/common.js';
import type { MancalaFrame } from '../../../../games/mancala/analysis/line.js';
import { hrefOf } from '../../../../core/routes.js';
import { opponentAt } from '../../../../core/two-player.js';
import { LEVELS } from '../../../../games/mancala/engine/service.js';
import { MANCALA_KIND } from '../../../../games/mancala/kind.js';
import { formatPosition } from '../../../../games/mancala/rules/notation.js';
import { SIDES } from '../../../../games/mancala/rules/position.js';
import { mancalaRecord } from '../../../../games/mancala/rules/record.js';
import { seatsAgainstComputer } from '../../../../play/seat.js';
import { MANCALA_VIEW } from '../view.js';
import { orShowRefusal } from '../../refusal.js';
import { go } from '../../../platform/location.js';
import { playerName, settings } from '../../../platform/storage/settings.js';
import { matchSession } from '../../../features/match/session.js';
import { Button } from '../../../ui/button.js';
import { confirm, Dialog } from '../../../ui/dialog.js';
import { Segments, Select } from '../../../ui/fields.js';
import { NAMES } from './view.js';

interface PlayOnProps {
  frame: MancalaFrame;
  onClose: () => void;
}

const QUESTION = { title: shared.endGame, text: say.endsYourGame, yes: shared.playOn };

/** Asks for a side and a level, and then whether a game in progress may go. */
export function PlayOnDialog({ frame, onClose }: PlayOnProps): VNode {
  const { state: position, rules } = frame;
  const [side, setSide] = useState(position.turn);
  const [level, setLevel] = useState(settings.value.level);
  const start = async (): Promise<void> => {
    onClose();
    const session = matchSession(MANCALA_VIEW);
    session.catchUp();
    if (session.inProgress && !(await confirm(QUESTION))) return;
    const setup = {
      kind: MANCALA_KIND,
      origin: mancalaRecord(rules, '', formatPosition(position)),
      seats: seatsAgainstComputer(playerName(), level, side === 'north'),
    };
    orShowRefusal(session.start(setup), () => go(hrefOf('/:game', { game: 'mancala' })));
  };
  return (
    <Dialog title={say.playOnTitle} onClose={onClose}>
      <Segments
        label={say.yourSide}
        value={side}
        options={SIDES.map((each) => [each, NAMES[each]])}
        onChange={setSide}
      />
      <Select
        label={say.opponent}
        value={level}
        options={LEVELS.map((each) => [each, opponentAt(MANCALA_KIND, each)!.name])}
        onChange={setLevel}
      />
      <p class="muted small">{say.notRanked}</p>
      <div class="row end">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button kind="primary" icon="play" autofocus onClick={() => void start()}>
          {shared.start}
        </Button>
      </div>
    </Dialog>
  );
}
