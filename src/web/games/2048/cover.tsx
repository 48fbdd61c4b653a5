// 2048's cover, for the home screen and the score cards.
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/home.js';
import { SAVED_2048 } from '../../../games/2048/play/save.js';
import { gameInProgress } from '../../../play/save.js';
import { Tile } from './board/tile.js';
import { device } from '../../platform/storage/device.js';
import type { GameCover } from '../cover.js';
import '../cover.css';

const TILES = [4, 2, 16, 8, 32, 64, 512, 128, 256, 2, 1024, 2048, 8, 4, 16, 2];

export const COVER_2048: GameCover = {
  game: '2048',
  pitch: say.pitch2048,
  links: [
    { label: say.puzzles, href: hrefOf('/:game/puzzles', { game: '2048' }) },
    { label: say.drills, href: hrefOf('/2048/drills') },
  ],
  Picture: () => (
    <div class="picture-2048">
      {TILES.map((value, index) => (
        <Tile key={index} value={value} decorative />
      ))}
    </div>
  ),
  standing() {
    const game = gameInProgress(device, SAVED_2048);
    if (!game) return null;
    return say.pointsSoFar({ score: game.timeline.state.score });
  },
};
