// The pictures on the menu's cards, drawn with the games' own pieces.
import type { VNode } from 'preact';
import { Tile } from '../boards/2048/tile.js';
import { BoardPicture } from '../boards/mancala/picture.js';

const MID_GAME = [4, 1, 5, 3, 4, 3, 8, 5, 2, 4, 3, 2, 0, 4];
const TILES = [4, 2, 16, 8, 32, 64, 512, 128, 256, 2, 1024, 2048, 8, 4, 16, 2];

/** One end of a Mancala board. */
export function MancalaPicture(): VNode {
  return <BoardPicture class="picture-mancala" position={{ holes: MID_GAME, turn: 'south' }} />;
}

/** A corner of a 2048 board. */
export function Picture2048(): VNode {
  return (
    <div class="picture-2048">
      {TILES.map((value, index) => (
        <Tile key={index} value={value} decorative />
      ))}
    </div>
  );
}
