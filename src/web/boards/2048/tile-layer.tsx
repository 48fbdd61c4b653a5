// The tiles that are seen: lasting elements above the grid, moved by the compositor.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Event2048 } from '../../../games/2048/game.js';
import type { Grid } from '../../../games/2048/grid.js';
import { piecesAfter, type Piece } from './pieces.js';
import { Tile } from './tile.js';

const POP_MS = 140;
const GROW_MS = 130;
/** A new tile starts to grow this far through the slide. */
const GROW_AFTER = 0.7;
const [UNSEEN, SEEN] = ['scale(0)', 'scale(1)'];

/** A wait is a keyframe and not a delay, whose end would wake the page's thread for another frame. */
function motionOf({ at, arrival }: Piece, slideMs: number): [frames: Keyframe[], ms: number] {
  const easing = 'ease-out';
  if (typeof arrival === 'object') {
    const transform = `translate(${(arrival.col - at.col) * 100}%,${(arrival.row - at.row) * 100}%)`;
    return [[{ transform, easing }, { transform: 'translate(0,0)' }], slideMs];
  }
  const wait = arrival === 'merged' ? slideMs : slideMs * GROW_AFTER;
  const ms = wait + (arrival === 'merged' ? POP_MS : GROW_MS);
  const rise =
    arrival === 'merged'
      ? [
          { transform: SEEN, offset: wait / ms, easing },
          { transform: 'scale(1.14)', easing },
        ]
      : [{ transform: UNSEEN, offset: wait / ms, easing }];
  return [[{ transform: UNSEEN, easing: 'step-end' }, ...rise, { transform: SEEN }], ms];
}

/** The page's `--tempo`, read without making the browser work out any style. */
function pageTempo(): number {
  return Number(document.documentElement.style.getPropertyValue('--tempo'));
}

const tiles = new Map<number, VNode>();

/** Always the same node for a value, so that a redraw skips a tile that only moves. */
function tileOf(value: number): VNode {
  if (!tiles.has(value)) tiles.set(value, <Tile value={value} />);
  return tiles.get(value)!;
}

interface TileLayerProps {
  grid: Grid;
  events: readonly Event2048[];
  step: string | number;
  slideMs: number;
}

interface Shown {
  grid?: Grid;
  step?: string | number;
  pieces: readonly Piece[];
  animations: Animation[];
}

export function TileLayer({ grid, events, step, slideMs }: TileLayerProps): VNode {
  const layer = useRef<HTMLDivElement>(null);
  const shown = useRef<Shown>({ pieces: [], animations: [] }).current;
  const tempo = pageTempo();
  const isNewStep = step !== shown.step;
  if (isNewStep || String(grid) !== String(shown.grid)) {
    const pieces = piecesAfter(shown.pieces, grid, isNewStep && tempo > 0 ? events : []);
    Object.assign(shown, { grid, step, pieces });
  }
  const { pieces } = shown;

  useLayoutEffect(() => {
    for (const animation of shown.animations) animation.cancel();
    shown.animations = pieces.flatMap((piece, index) => {
      if (!piece.arrival) return [];
      const [frames, ms] = motionOf(piece, slideMs);
      return layer.current!.children[index]!.animate(frames, ms * tempo);
    });
  }, [pieces]);

  const share = 100 / grid.length;
  return (
    <div ref={layer} class="tile-layer" aria-hidden="true">
      {pieces.map(({ value, at, isSpare }) => (
        <div
          class={isSpare ? 'piece spare' : 'piece'}
          // Laid out and not translated into place, so that it rests on whole pixels.
          style={{ left: `${at.col * share}%`, top: `${at.row * share}%` }}
        >
          {tileOf(value)}
        </div>
      ))}
    </div>
  );
}
