// The visible tiles: reusable elements above the grid, moved by the compositor.
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Event2048 } from '../../../../games/2048/rules/game.js';
import type { Grid } from '../../../../games/2048/rules/grid.js';
import { afterFrame } from '../../../ui/after-frame.js';
import { motionOf } from './motion.js';
import { piecesAfter, type TilePiece } from './pieces.js';
import { Tile } from './tile.js';

interface Move {
  readonly grid: Grid;
  readonly events: readonly Event2048[];
  readonly step: string | number;
  readonly slideMs: number;
}

/** The page's `--tempo`, read without making the browser work out any style. */
function pageTempo(): number {
  return Number(document.documentElement.style.getPropertyValue('--tempo'));
}

/** Gives a function that shows each move in `layer`, and touches only the elements that it changes. */
function tileMover(layer: HTMLElement): (move: Move) => void {
  let shown: Move | undefined;
  let pieces: readonly TilePiece[] = [];
  const animations: Animation[] = [];
  const late: (() => void)[] = [];
  /** What each element shows now, which for a late piece is not yet what `pieces` says. */
  const drawn: TilePiece[] = [];

  const draw = (piece: TilePiece, index: number, share: number): HTMLElement => {
    const old = drawn[index];
    drawn[index] = piece;
    while (layer.children.length <= index) layer.append(document.createElement('div'));
    const element = layer.children[index] as HTMLElement;
    // Laid out and not translated into place, so that a tile rests on whole pixels.
    if (piece.at.col !== old?.at.col) element.style.left = `${piece.at.col * share}%`;
    if (piece.at.row !== old?.at.row) element.style.top = `${piece.at.row * share}%`;
    if (piece.isSpare !== old?.isSpare) element.className = piece.isSpare ? 'spare' : '';
    if (piece.value !== old?.value) render(<Tile value={piece.value} />, element);
    if (!old) element.style.width = element.style.height = `${share}%`;
    return element;
  };
  const drawLate = (): void => {
    for (const task of late.splice(0)) task();
  };

  return (move) => {
    const { grid, step, slideMs } = move;
    if (step === shown?.step && String(grid) === String(shown.grid)) return;
    shown = move;
    drawLate();
    for (const animation of animations.splice(0)) animation.cancel();
    const tempo = pageTempo();
    pieces = piecesAfter(pieces, grid, tempo > 0 ? move.events : []);
    pieces.forEach((piece, index) => {
      const show = (): void => {
        const element = draw(piece, index, 100 / grid.length);
        if (!piece.arrival) return;
        const { frames, ms } = motionOf(piece, slideMs);
        const animation = element.animate(frames, ms * tempo);
        const start = animations[0]?.startTime;
        if (start) animation.startTime = start;
        animations.push(animation);
      };
      // A new tile is unseen while the others slide, so the first frame does not wait for it.
      if (typeof piece.arrival === 'string' && drawn[index]?.isSpare !== false) late.push(show);
      else show();
    });
    afterFrame(drawLate);
  };
}

/** The tiles move again whenever `step` changes. A grid of another size needs another layer. */
export function TileLayer(move: Move): VNode {
  const layer = useRef<HTMLDivElement>(null);
  const show = useRef<(move: Move) => void>(null);
  useLayoutEffect(() => (show.current ??= tileMover(layer.current!))(move));
  return <div ref={layer} class="tile-layer" aria-hidden="true" />;
}
