// A 2048 grid under study: the board with the best tilt, the line, and the tools.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  directionOf,
  newTileOf,
  placeNewTile,
  tiltLine,
  type Frame2048,
} from '../../../../coach/analysis/2048-line.js';
import { assessmentsOf } from '../../../../coach/analysis/2048-assessment.js';
import { frameOf, goTo, type Line } from '../../../../coach/analysis/line.js';
import type { Cell } from '../../../../games/2048/grid.js';
import { DIRECTIONS, tilt, type Direction } from '../../../../games/2048/tilt.js';
import { describeTilt } from '../../../../session/2048-narration.js';
import { orRefuse } from '../../../games/refusal.js';
import { playSound } from '../../../platform/sound.js';
import { GameBoard2048, soundOfTilt } from '../../../games/2048/board.js';
import { Button } from '../../../ui/button.js';
import { copyLink } from '../../../ui/copy-link.js';
import { Icon } from '../../../ui/icon.js';
import { useKeysFor, useLetterKeys } from '../../../ui/keys.js';
import { announce } from '../../../ui/notices.js';
import { LineBar, stepOfKey } from '../line-bar.js';
import { usePaste } from '../paste.js';
import { readPaste2048 } from '../../../../coach/analysis/read-link.js';
import { ENGINE_2048 } from '../../../parts/coach-engines.js';
import { useAnswer } from '../use-answer.js';
import { PlayOnButton } from './play-on.js';
import { AssessmentPanel } from './assessment.js';

interface ViewerProps {
  line: Line<Frame2048>;
  link: string;
  onChange: (line: Line<Frame2048>) => void;
  onEdit: () => void;
}

/** New tiles are random, unless the player places them. */
export function Viewer2048({ line, link, onChange, onEdit }: ViewerProps): VNode {
  const frame = frameOf(line);
  const { grid } = frame;
  const [isPlacing, setPlacing] = useState(false);
  // Tiles slide only into the frame that a move has just led to.
  const arrival = useRef<Frame2048>(null);
  const canMove = DIRECTIONS.some((direction) => tilt(grid, direction).moved);
  const { answer: assessment, failure } = useAnswer(canMove ? grid.join() : null, (signal) =>
    assessmentsOf(grid, ENGINE_2048, signal),
  );

  const show = (next: Line<Frame2048>): void => {
    const { events, score } = frameOf(next);
    const isMove = next.frames[next.at - 1] === frame;
    arrival.current = isMove ? frameOf(next) : null;
    if (isMove) playSound(soundOfTilt(events));
    announce(describeTilt(events, score) || 'The start of the line.');
    onChange(next);
  };
  const go = (at: number): void => show(goTo(line, at));
  const onTilt = (direction: Direction): void => {
    const next = tiltLine(line, direction);
    if (next.ok) show(next.value);
    else announce(next.error.message);
  };
  const playBest = (): void => {
    if (assessment?.best) onTilt(assessment.best);
  };
  const place = (cell: Cell): void => orRefuse(placeNewTile(line, cell), show);

  usePaste((text) => orRefuse(readPaste2048(text), onChange));
  useKeysFor((event) => stepOfKey(event, line), go);
  useLetterKeys({ p: playBest });

  const newTile = isPlacing ? newTileOf(frame) : undefined;
  const prompt = newTile
    ? 'Tap where the new tile came; again for a 4.'
    : 'Tilt, then place the new tile.';
  const chipOf = (index: number): { face: VNode; name: string } => {
    const direction = directionOf(line.moves[index]!);
    return { face: <Icon name={direction} />, name: direction };
  };
  return (
    <>
      <AssessmentPanel
        grid={grid}
        canMove={canMove}
        assessment={assessment}
        failure={failure}
        prompt={isPlacing ? prompt : undefined}
        onTilt={onTilt}
      />
      <GameBoard2048
        frame={{ state: frame, events: frame.events }}
        isStep={arrival.current === frame}
        marks={{ hint: assessment?.best ?? undefined }}
        cellMarks={newTile ? [{ at: newTile.at, kind: 'good', label: 'the new tile' }] : []}
        onMove={onTilt}
        onCell={isPlacing ? place : undefined}
      />
      <LineBar line={line} chipOf={chipOf} prompt="Tilt to try a line" onGo={go} />
      <div class="toolbar">
        <Button kind="primary" icon="edit" onClick={onEdit}>
          Set up
        </Button>
        <Button icon="hint" repeatable disabled={!assessment} onClick={playBest}>
          Best
        </Button>
        <Button icon="target" pressed={isPlacing} onClick={() => setPlacing(!isPlacing)}>
          New tile
        </Button>
        <PlayOnButton grid={grid} disabled={!canMove} />
        <Button icon="link" onClick={() => void copyLink(link)}>
          Copy link
        </Button>
      </div>
    </>
  );
}
