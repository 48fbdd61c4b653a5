// 2048 on the analysis screen.
import { assessmentsOf, type Assessment2048 } from '../../../../games/2048/analysis/assessment.js';
import {
  canTilt,
  directionOf,
  NOTATION_2048,
  startFrame,
  playTilt,
  type Frame2048,
} from '../../../../games/2048/analysis/line.js';
import { unwrap } from '../../../../core/result.js';
import { describeTilt } from '../../../../games/2048/play/narration.js';
import { soundOfTilt } from '../adapter.js';
import { tiltLetters } from '../keys.js';
import { ENGINE_2048 } from '../../../platform/engines/coach-engines.js';
import { playSound } from '../../../platform/sound.js';
import { Icon } from '../../../ui/icon.js';
import { announce } from '../../../ui/notices.js';
import { analysisScreen } from '../../../features/analysis/screen.js';
import { SetUp2048 } from './editor.js';
import { PlayOn } from './play-on.js';
import { View2048 } from './view.js';

/** A middle game, which has more to show than two opening tiles. */
const EXAMPLE = [
  [0, 0, 2, 0],
  [4, 2, 0, 0],
  [8, 16, 4, 2],
  [256, 64, 32, 4],
];

export const Analysis2048Screen = analysisScreen<Frame2048, Assessment2048>({
  name: '2048',
  title: '2048 analysis',
  help: () => ({
    'A game played elsewhere':
      'Press Set up, and pick each cell’s tile, row by row. To keep up afterwards, turn on New tile: after each tilt, tap the cell where the new tile came, and again for a 4.',
    'The numbers':
      'On 3×3 and 4×4, each tilt’s chance of losing within 100 moves, and the points that the engine still expects to score. On other sizes it only ranks the tilts, by rule of thumb.',
    Lines:
      'Swipe or press a direction. Best plays the engine’s move, and the arrows step along the line.',
    Keys: `Tilt with the arrows or ${tiltLetters()}. P plays the best move, U and N step back and on, and B has a screen reader read the board. In Set up, type a tile and Space; Enter is Done.`,
  }),
  prompt: 'Tilt to try a line',
  notation: NOTATION_2048,
  example: () => startFrame(EXAMPLE),
  canMove: canTilt,
  assess: ({ state }, signal) => assessmentsOf(state.grid, ENGINE_2048, signal),
  bestTurn({ best }, line) {
    if (!best) return [];
    const { moves, at } = unwrap(playTilt(line, best));
    return [moves[at - 1]!];
  },
  tell({ state, events }, isStep) {
    if (isStep) playSound(soundOfTilt(events));
    announce(describeTilt(events, state.score) || 'The start of the line.');
  },
  chipOf: (move) => ({ face: <Icon name={directionOf(move)} />, name: directionOf(move) }),
  arrowsStep: false,
  toggle: { icon: 'target', label: 'New tile', isMode: true },
  View: View2048,
  SetUp: SetUp2048,
  PlayOn,
});
