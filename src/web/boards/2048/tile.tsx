// One 2048 tile.
import type { VNode } from 'preact';
import type { Cell } from '../../../games/2048/grid.js';
import './tiles.css';
import './warm.css';

interface TileProps {
  value: number;
  /** A `ghost` is half of a merge on its way in. */
  motion?: 'slid' | 'merged' | 'spawned' | 'ghost';
  /** Where it comes from, in cells. */
  offset?: Cell;
  /** Its number is drawn, but is no text to be read or found. */
  decorative?: boolean;
}

const COLOURS = 17;

/** A tile, whose type and corners scale with the CSS length `--cell`. */
export function Tile({ value, motion, offset, decorative }: TileProps): VNode {
  // A student's answer may hold any number.
  const rank = Math.round(Math.log2(Math.max(2, value)));
  const colour = rank > COLOURS ? 12 + (rank % 6) : rank;
  return (
    <span
      class={`tile tile-${colour} ${motion ?? ''}`}
      style={{ '--digits': String(value).length, '--rows': offset?.row, '--cols': offset?.col }}
      data-value={decorative ? value : undefined}
      aria-hidden={decorative}
    >
      {decorative ? null : value}
    </span>
  );
}
