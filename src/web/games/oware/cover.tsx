// Oware's cover, for the home screen and the score cards.
import { hrefOf } from '../../../core/routes.js';
import { OWARE_KIND } from '../../../games/oware/kind.js';
import * as say from '../../../messages/compiled/home.js';
import * as own from '../../../messages/compiled/oware.js';
import { SAVED_OWARE } from '../../../games/oware/play/save.js';
import { describeTurn } from '../../../play/match-narration.js';
import { isUnfinished } from '../../../play/match.js';
import { device } from '../../platform/storage/device.js';
import { settings } from '../../platform/storage/settings.js';
import type { GameCover } from '../cover.js';
import { OwarePicture } from './board/look.js';
import '../cover.css';

const MID_GAME = [5, 1, 2, 6, 0, 7, 5, 4, 2, 1, 6, 3, 2, 4];

export const OWARE_COVER: GameCover = {
  game: 'oware',
  twoPlayer: OWARE_KIND,
  lastLevel: () => settings.value.owareLevel,
  pitch: own.pitch,
  links: [
    { label: say.opponents, href: hrefOf('/:game', { game: 'oware', new: true }) },
    { label: say.ladder, href: hrefOf('/:game/ladder', { game: 'oware' }) },
  ],
  Picture: () => (
    <OwarePicture class="picture-sowing" position={{ holes: MID_GAME, turn: 'south' }} />
  ),
  standing() {
    const game = device.get(SAVED_OWARE)?.game;
    return game && isUnfinished(game) ? describeTurn(game) : null;
  },
};
