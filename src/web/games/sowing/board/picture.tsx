// The sowing board as a decoration.
import type { VNode } from 'preact';
import type { Position } from '../../../../games/sowing/board.js';
import { geometryOf } from './geometry.js';
import { heapsOf } from './scenes.js';
import { Stones } from './stones.js';
import { Wood } from './wood.js';
import './board.css';

const GEOMETRY = geometryOf(false, 'south');
const WOOD = <Wood geometry={GEOMETRY} />;

/** A lying board that cannot be played. Its class gives it a width or a height. */
export function BoardPicture({
  position,
  class: name,
}: {
  position: Position;
  class: string;
}): VNode {
  return (
    <div
      class={`board-picture ${name}`}
      style={{ aspectRatio: `${GEOMETRY.width} / ${GEOMETRY.height}` }}
    >
      {WOOD}
      <Stones geometry={GEOMETRY} scene={{ heaps: heapsOf(position), ms: 0 }} tempo={0} />
    </div>
  );
}
