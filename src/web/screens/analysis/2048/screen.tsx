// The 2048 analysis board: a grid to study, or the editor that sets one up.
import type { VNode } from 'preact';
import { startFrame, type Frame2048 } from '../../../../coach/analysis/2048-line.js';
import { frameOf, startLine, type Line } from '../../../../coach/analysis/line.js';
import { analysisLink2048 } from '../../../../coach/analysis/links.js';
import { readLink2048 } from '../../../../coach/analysis/read-link.js';
import { tiltLetters } from '../../../games/2048/keys.js';
import { StudyScreen } from '../../../parts/study.js';
import { useLinked } from '../../../parts/use-linked.js';
import { useSetUp } from '../use-set-up.js';
import { Editor2048 } from './editor.js';
import { Viewer2048 } from './viewer.js';

const help = (): Record<string, string> => ({
  'A game played elsewhere':
    'Press Set up, and pick each cell’s tile, row by row. To keep up afterwards, turn on New tile: after each tilt, tap the cell where the new tile came, and again for a 4.',
  'The numbers':
    'On 3×3 and 4×4, each tilt’s chance of losing within 100 moves, and the points that the engine still expects to score. On other sizes it only ranks the tilts, by rule of thumb.',
  Lines:
    'Swipe or press a direction. Best plays the engine’s move, and the arrows step along the line.',
  Keys: `Tilt with the arrows or ${tiltLetters()}. P plays the best move, U and N step back and on, and B has a screen reader read the board. In Set up, type a tile and Space; Enter is Done.`,
});

/** A middle game, which has more to show than two opening tiles. */
const EXAMPLE = [
  [0, 0, 2, 0],
  [4, 2, 0, 0],
  [8, 16, 4, 2],
  [256, 64, 32, 4],
];

function linkOf(line: Line<Frame2048>): string {
  return analysisLink2048(line.frames[0]!.grid, line);
}

const LINKING = { read: readLink2048, write: linkOf, fresh: () => startLine(startFrame(EXAMPLE)) };

export function Analysis2048Screen(): VNode {
  const [line, setLine] = useLinked(LINKING);
  const { draft, open, keep, close } = useSetUp('set-up-2048', LINKING, line);
  const done = (entered: Line<Frame2048>): void => {
    close();
    setLine(entered);
  };
  return (
    <StudyScreen
      title={draft ? 'Set up' : '2048 analysis'}
      class={`study-2048 ${draft ? 'editing' : ''}`}
      help={help()}
    >
      {draft ? (
        <Editor2048 grid={frameOf(draft).grid} onEnter={keep} onDone={done} onCancel={close} />
      ) : (
        <Viewer2048 line={line} link={linkOf(line)} onChange={setLine} onEdit={open} />
      )}
    </StudyScreen>
  );
}
