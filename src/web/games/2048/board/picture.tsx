// A small 2048 board, only to be looked at.
import type { VNode } from 'preact';
import type { Grid } from '../../../../games/2048/rules/grid.js';
import { Tile } from './tile.js';
import './picture.css';

/** As wide as its parent lets it be. */
export function GridPicture({ grid }: { grid: Grid }): VNode {
  return (
    <div class="grid-picture" aria-hidden="true">
      <div style={{ '--size': grid.length }}>
        {grid
          .flat()
          .map((value, index) =>
            value > 0 ? <Tile key={index} value={value} decorative /> : <i key={index} />,
          )}
      </div>
    </div>
  );
}
