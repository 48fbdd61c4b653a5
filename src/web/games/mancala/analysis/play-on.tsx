// Starts a game against the computer from a position on the analysis board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MancalaFrame } from '../../../../games/mancala/analysis/line.js';
import { hrefOf } from '../../../../core/routes.js';
import { capitalised } from '../../../../core/text.js';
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

const QUESTION = {
  title: 'End your game in progress?',
  text: 'Playing on from here ends the Mancala game that you have going, which is not recorded.',
  yes: 'Play on',
};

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
    <Dialog title="Play on from here" onClose={onClose}>
      <Segments
        label="Your side"
        value={side}
        options={SIDES.map((each) => [each, NAMES[each]])}
        onChange={setSide}
      />
      <Select
        label="Computer level"
        value={level}
        options={LEVELS.map((each) => [each, capitalised(each)])}
        onChange={setLevel}
      />
      <p class="muted small">This game will not enter the high scores.</p>
      <div class="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" icon="play" autofocus onClick={() => void start()}>
          Start
        </Button>
      </div>
    </Dialog>
  );
}
