// Paints the seeds, once for each size, as small pictures to be copied onto the board.
import type { PiecePictures } from '../../sowing/board/stone-painter.js';

/** For each shade of seed: where the light falls, its body, and its rim. */
const SHADES = [
  ['#fbf8e4', '#c9cda6', '#6b7350'],
  ['#fff4dc', '#dcc79a', '#85693c'],
  ['#f1f6e6', '#aebb9c', '#566548'],
  ['#fffaf0', '#ddd6c0', '#7d7660'],
] as const;
/** No two of this many seeds lie the same way. */
const LIES = 13;

/** Draws an egg around the origin, 20 long. The light comes from above, whichever way it lies. */
function paintSeed(pen: CanvasRenderingContext2D, lie: number): void {
  const [light, body, rim] = SHADES[lie % SHADES.length]!;
  const turned = (outline: string): Path2D => {
    const path = new Path2D();
    path.addPath(new Path2D(outline), new DOMMatrix().rotate((lie * 5 * 360) / LIES));
    return path;
  };
  const egg = turned('M-10 0C-10-5-6-8.4-1.4-8.4S10.4-4.4 10.4 0 3.2 8.4-1.4 8.4-10 5-10 0');

  const shadow = pen.createRadialGradient(0.6, 1.6, 0, 0.6, 1.6, 11.4);
  shadow.addColorStop(0.6, '#000000a0');
  shadow.addColorStop(1, '#00000000');
  pen.fillStyle = shadow;
  pen.fillRect(-13, -13, 26, 26);

  const shell = pen.createRadialGradient(-3, -4, 0, -1, -1.5, 12.5);
  shell.addColorStop(0, light);
  shell.addColorStop(0.5, body);
  shell.addColorStop(1, rim);
  Object.assign(pen, { fillStyle: shell, strokeStyle: rim, lineWidth: 0.5 });
  pen.fill(egg);
  pen.stroke(egg);

  Object.assign(pen, { fillStyle: '#4d351bcc', strokeStyle: `${rim}59` });
  pen.stroke(turned('M-4-7.4Q-1.4 0-4 7.4M1-7.6Q3.6 0 1 7.6'));
  pen.fill(turned('M7 0a1.2 1.6 0 1 0 2.4 0a1.2 1.6 0 1 0-2.4 0'));
}

export const seedPictures: PiecePictures = (side) => {
  const pictures = Array.from({ length: LIES }, (_, lie) => {
    const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = picture.getContext('2d')!;
    pen.setTransform(side / 26, 0, 0, side / 26, side / 2, side / 2);
    paintSeed(pen, lie);
    return picture;
  });
  return (seed) => pictures[seed % LIES]!;
};
