// Mancala on the menu and the score cards.
import { SAVED_MANCALA } from '../../../session/mancala-save.js';
import { describeMatch } from '../../../session/match-narration.js';
import { gameInProgress } from '../../../session/save.js';
import { BoardPicture } from '../../boards/sowing/picture.js';
import { device } from '../../platform/storage/device.js';
import type { GameFace } from '../game-face.js';
import '../game-face.css';

const MID_GAME = [4, 1, 5, 3, 4, 3, 8, 5, 2, 4, 3, 2, 0, 4];

export const MANCALA_FACE: GameFace = {
  game: 'mancala',
  pitch: 'Sow and steal, with a friend or the computer.',
  Picture: () => (
    <BoardPicture class="picture-mancala" position={{ holes: MID_GAME, turn: 'south' }} />
  ),
  standing() {
    const game = gameInProgress(device, SAVED_MANCALA);
    return game ? describeMatch(game) : null;
  },
};
