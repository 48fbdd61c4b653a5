// Oware's look: seeds in dark wood.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { BoardPicture } from '../../sowing/board/picture.js';
import { Pieces } from '../../sowing/board/stones.js';
import { seedPictures } from './seeds.js';
import './look.css';

/** Gives the look to any sowing board inside it. */
export function OwareLook({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="oware-look">
      <Pieces.Provider value={seedPictures}>{children}</Pieces.Provider>
    </div>
  );
}

export function OwarePicture(props: ComponentProps<typeof BoardPicture>): VNode {
  return (
    <OwareLook>
      <BoardPicture {...props} />
    </OwareLook>
  );
}
