// One 2048 tile.
import type { VNode } from 'preact';
import './tiles.css';
import './warm.css';

interface TileProps {
  value: number;
  /** Its number is drawn, but is not text that a screen reader or a search can find. */
  decorative?: boolean;
}

const COLOURS = 17;

/** The class that sets a tile's colours, `--face` and `--number`. */
export function tileClass(value: number): string {
  // A student's answer may hold any number.
  const rank = Math.round(Math.log2(Math.max(2, value)));
  return `tile-${rank > COLOURS ? 12 + (rank % 6) : rank}`;
}

/** A tile, whose type and corners scale with the CSS length `--cell`. */
export function Tile({ value, decorative }: TileProps): VNode {
  return (
    <span
      class={`tile ${tileClass(value)}`}
      style={{ '--digits': String(value).length }}
      data-value={decorative ? value : undefined}
      aria-hidden={decorative}
    >
      {decorative ? null : value}
    </span>
  );
}
