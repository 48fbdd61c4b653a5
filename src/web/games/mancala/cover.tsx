// Mancala's cover, for the menu and the score cards.
import { SAVED_MANCALA } from '../../../games/mancala/play/save.js';
import { describeMatch } from '../../../play/match-narration.js';
import { gameInProgress } from '../../../play/save.js';
import { BoardPicture } from '../sowing/board/picture.js';
import { device } from '../../platform/storage/device.js';
import type { GameCover } from '../cover.js';
import '../cover.css';

const MID_GAME = [4, 1, 5, 3, 4, 3, 8, 5, 2, 4, 3, 2, 0, 4];

export const MANCALA_COVER: GameCover = {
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
