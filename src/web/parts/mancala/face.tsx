// Mancala on the menu and the score cards.
import { describeStanding } from '../../../session/mancala-narration.js';
import { MANCALA_CODEC } from '../../../session/mancala-save.js';
import { isMancalaInProgress } from '../../../session/mancala-session.js';
import { parseSave } from '../../../session/session.js';
import { BoardPicture } from '../../boards/mancala/picture.js';
import type { GameFace } from '../game-face.js';
import '../game-face.css';

const MID_GAME = [4, 1, 5, 3, 4, 3, 8, 5, 2, 4, 3, 2, 0, 4];

export const MANCALA_FACE: GameFace = {
  game: 'mancala',
  pitch: 'Sow and steal, with a friend or the computer.',
  Picture: () => (
    <BoardPicture class="picture-mancala" position={{ holes: MID_GAME, turn: 'south' }} />
  ),
  standingOf(text) {
    const save = parseSave(MANCALA_CODEC, text);
    const game = save.ok && save.value.game;
    if (!game || !isMancalaInProgress(game)) return null;
    return describeStanding(game.timeline.state, game.setup.names);
  },
};
